<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gridfall.Gridfall</id>
  <name>Gridfall</name>
  <summary>Logic puzzles with every step explained</summary>
  <summary xml:lang="ru">Головоломки с объяснением каждого шага</summary>
  <description>
    <p>
      Gridfall shows step by step how to solve three kinds of puzzle: Skyscrapers (with parks,
      regions and other rules), Gravity Bomb and Asteroids. It gives a hint when you are stuck, checks
      a draft after each edit, makes new puzzles and prints them.
    </p>
    <p xml:lang="ru">
      Gridfall шаг за шагом показывает, как решать головоломки трёх видов: «Небоскрёбы» (с парками,
      областями и другими правилами), «Гравитационная бомба» и «Астероиды». Программа
      даёт намёк, когда вы застряли, проверяет черновик после каждой правки, составляет и печатает новые головоломки.
    </p>
  </description>
  <developer_name>The Gridfall authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <launchable type="desktop-id">gridfall.desktop</launchable>
  <provides>
    <binary>gridfall</binary>
    <binary>gridfall-cli</binary>
    <mediatype>application/x-gridfall-puzzle</mediatype>
  </provides>
  <languages>
    <lang percentage="100">en</lang>
    <lang percentage="100">ru</lang>
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
