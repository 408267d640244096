<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.linkslide.Linkslide</id>
  <name>Linkslide</name>
  <summary>Link equal tiles, or slide a picture whole</summary>
  <summary xml:lang="zh-CN">连连看与滑块拼图</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>(MIT OR Apache-2.0) AND CC-BY-4.0 AND CC0-1.0</project_license>
  <description>
    <p>
      Linkslide has two tile puzzles. Link, also known as Lianliankan or Shisen-Sho, joins equal
      tiles by a path of at most two turns. Slide is the 15-puzzle, cut from the game's pictures or
      from your own.
    </p>
    <p>Every deal can be cleared, hints lead to a win, and everything is saved as you play.</p>
  </description>
  <launchable type="desktop-id">linkslide.desktop</launchable>
  <provides>
    <binary>linkslide</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
