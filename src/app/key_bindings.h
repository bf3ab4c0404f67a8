// The player's key bindings: as settings.json stores them, and their conflicts.
#pragma once

#include "app/input.h"
#include "scene/view.h"
#include "store/settings.h"

// The mode's own actions, then the app's at their fixed indices. nullptr between the two.
const Action *action_at(const View *view, int index);

// The action's default if the saved binding is absent or invalid.
Binding key_bindings_get(const Settings *settings, const View *view, int index);

// A nullptr `binding` restores the default.
void key_bindings_set(Settings *settings, const View *view, int index, const Binding *binding);

// Adds a notice for each saved binding that is invalid or names no action.
void key_bindings_report_errors(const Settings *settings, Notices *notices);

// The label, in English, of what else reacts to the action's input on `device`; nullptr if nothing does.
const char *key_bindings_find_conflict(const Settings *settings, const View *view, int index, Device device);
