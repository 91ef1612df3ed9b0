<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pine-campaign">
    <comment>Pine campaign</comment>
    <sub-class-of type="application/json"/>
    <icon name="pine-desktop"/>
    <glob pattern="*.pinecampaign"/>
  </mime-type>
  <mime-type type="application/x-pine-game">
    <comment>Pine game</comment>
    <sub-class-of type="application/json"/>
    <icon name="pine-desktop"/>
    <glob pattern="*.pinegame"/>
  </mime-type>
</mime-info>
