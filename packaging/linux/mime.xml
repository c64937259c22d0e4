<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridfall-puzzle">
    <comment>Gridfall puzzle</comment>
    <comment xml:lang="ru">Головоломка Gridfall</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridfall"/>
    <!-- Told by content alone, because many other programs name their files *.ron too. -->
    <magic>
      <match type="string" offset="0:4000" value="puzzle: Skyscrapers("/>
      <match type="string" offset="0:4000" value="puzzle: GravityBomb("/>
      <match type="string" offset="0:4000" value="puzzle: Asteroids("/>
    </magic>
  </mime-type>
</mime-info>
