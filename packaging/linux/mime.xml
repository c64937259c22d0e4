<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridfall-puzzle">
    <comment>Gridfall puzzle</comment>
    <comment xml:lang="ru">Головоломка Gridfall</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridfall"/>
    <!-- Told by content alone, because many other programs name their files *.ron too. -->
    <magic>
      <match type="string" offset="0:4000" value="puzzle:">
        <match type="string" offset="0:4000" value="Skyscrapers("/>
        <match type="string" offset="0:4000" value="GravityBomb("/>
        <match type="string" offset="0:4000" value="Asteroids("/>
      </match>
      <!-- Desktops read only 4 KB, so a longer file is also told by the notes that it starts with. -->
      <match type="byte" offset="3900" value="0" mask="0">
        <match type="string" offset="0:3" value="(">
          <match type="string" offset="1:1000" value="notes:"/>
        </match>
      </match>
    </magic>
  </mime-type>
</mime-info>
