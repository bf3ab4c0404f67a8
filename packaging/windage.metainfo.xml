<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.windage.Windage</id>
  <name>Windage</name>
  <summary>Four fairground games in the wind</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Shoot arrows, roll skee-balls, fight gunboat duels and land motorcycle stunts at a seaside fair on a windy day.
      Play against an AI that aims as you do, watch its show, or learn to read the wind with trajectory previews.
    </p>
  </description>
  <launchable type="desktop-id">windage.desktop</launchable>
  <provides>
    <binary>windage</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2027-01-02"/>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
