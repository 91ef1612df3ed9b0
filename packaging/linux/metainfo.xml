<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.pine_desktop.PineDesktop</id>
  <name>Pine Desktop</name>
  <summary>Character sheets, dice and a solo journal for Pine</summary>
  <developer_name>The Pine Desktop authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      An offline companion for Pine, a small comedy role-playing game. It keeps the sheets of the
      whole party, throws the dice and applies the results, and saves every change by itself.
    </p>
    <p>For playing alone it has an oracle, random tables, story clocks and a journal.</p>
    <p>A Guide gets a second screen for the players, and anyone can make a game and print it as a book.</p>
  </description>
  <launchable type="desktop-id">pine-desktop.desktop</launchable>
  <provides>
    <binary>pine-desktop</binary>
    <mediatype>application/x-pine-campaign</mediatype>
    <mediatype>application/x-pine-game</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
