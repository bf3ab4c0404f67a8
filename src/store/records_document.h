// The records.json document: its validation, and how a change alters it. docs/files.md gives the format.
//
// A change is {"tour": object or null}, or {"match", "notes", "best"}. "best" is present if the match counts,
// and holds "wins_tie", "goal", "mastered" and "path".
#pragma once

#include "store/json_store.h"

// Its context is a StageRoots.
extern const JsonStoreType RECORDS_STORE_TYPE;
