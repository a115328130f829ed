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
      Skitter is a small crab in a rock pool full of pearls, where the tide opens and shuts the ways.
      Eight kinds of hunter live there too. Scuttle sideways to outrun them, dig in as they pass,
      strand them on a sandbar, or daze them with a conch.
    </p>
    <p>
      It has a journey of thirty pools, a daily pool, endless generated ones, three games for up to
      four at one screen, replays, and an editor for mazes and packs of your own.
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
    <release version="2.0.0" date="2027-01-05"/>
    <release version="1.0.0" date="2027-01-04"/>
  </releases>
</component>
