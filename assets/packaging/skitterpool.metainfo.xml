<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.skitterpool.Skitterpool</id>
  <name>Skitterpool</name>
  <summary>Gather the pearls of a rock pool before its hunters catch you</summary>
  <developer_name>Skitterpool contributors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Skitter is a small crab in a rock pool full of pearls. An eel, a ray, a pufferfish and a squid
      live there too, and each hunts in its own way. Scuttle sideways to outrun them, keep a streak
      of pearls going, and save a conch for the moment when they close in.
    </p>
    <p>
      It has tides, a tour of pools, endless generated ones, replays, a practice mode with rewind,
      and an editor for mazes of your own.
    </p>
  </description>
  <launchable type="desktop-id">skitterpool.desktop</launchable>
  <provides>
    <binary>skitterpool</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2027-01-04"/>
  </releases>
</component>
