<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.gravesight.Gravesight</id>
  <name>Gravesight</name>
  <summary>Three mages against ghosts, with no dice</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Gravesight is a turn-based tactics game. Foresight shows exactly what every ghost will do if
      you end the turn now, and how that changes with the move under the cursor. Undo is free.
    </p>
    <p>
      It has a campaign on a war map, sieges between sanctums, skirmishes and wars. Every ghost's
      mind is a text file that you can edit while you play.
    </p>
  </description>
  <launchable type="desktop-id">gravesight.desktop</launchable>
  <provides>
    <binary>gravesight</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.1.0" date="2027-01-04"/>
  </releases>
</component>
