## Skyscrapers: a puzzle that cannot be built

sky-bad-size = The size is { $size }, but it must be from 1 to { $most }.
sky-bad-heights = The tallest height is { $heights }, but it must be from 1 to the size, { $size }.
sky-outside = { $place } is outside the { $size }×{ $size } grid.
sky-too-tall = The given { $height } at { $place } is above the tallest height, { $most }.
sky-not-neighbours = The cells of { $sign } are not neighbours. A sign stands between two cells that share a side.
sky-uneven-regions = Each region needs { $size } cells, but { $regions }.
sky-region-has = region { $number } has { $count }

## The puzzle

sky-method-rules = All techniques
sky-method-nine-moves = Nine moves
sky-summary = { $size }×{ $size }{ $parks ->
    [0] {""}
    [one] {" "}· { $parks } park
   *[other] {" "}· { $parks } parks
}{ $diagonals ->
    [true] {" "}· diagonals
   *[false] {""}
}{ $sums ->
    [true] {" "}· sums
   *[false] {""}
}{ $regions ->
    [true] {" "}· regions
   *[false] {""}
}{ $odd-even ->
    [true] {" "}· odd and even
   *[false] {""}
}{ $inequalities ->
    [true] {" "}· inequalities
   *[false] {""}
}
sky-rules = Put the heights 1 to { $heights } once in each row{ $diagonals ->
    [true] , each column and both main diagonals
   *[false] {" "}and each column
}. { $parks ->
    [0] {""}
    [one] The other cell of each line is a park, which hides nothing and is not counted.{" "}
   *[other] The other { $parks } cells of each line are parks, which hide nothing and are not counted.{" "}
}A clue is the { $sums ->
    [true] sum of the heights
   *[false] number of buildings
} seen from it along its line. A taller building hides all lower ones behind it.{ $regions ->
    [true] {" "}Each outlined region holds every height once, too.
   *[false] {""}
}{ $odd-even ->
    [true] {" "}A circle holds a building of odd height, and a square one of even height.
   *[false] {""}
}{ $inequalities ->
    [true] {" "}A sign between two cells points at the lower one{ $parks ->
        [0] .
       *[other] ; a park counts as 0.
    }
   *[false] {""}
}
sky-sees = sees { $readings }
sky-sees-so-far = sees { $readings } so far

## Bundled puzzles

title-nine-moves = Nine moves
title-one-park = One park
title-first-street = First street
title-pocket-park = Pocket park
title-market-square = Market square
title-linden-lane = Linden lane
title-small-change = Small change
title-crossroads = Crossroads
title-garden-suburb = Garden suburb
title-tram-stop = Tram stop
title-duck-pond = Duck pond
title-corner-shop = Corner shop
title-old-town = Old town
title-sunday-stroll = Sunday stroll
title-back-yard = Back yard
title-clock-tower = Clock tower
title-birch-grove = Birch grove
title-footpaths = Footpaths
title-counting-house = Counting house
title-riverside = Riverside
title-botanic-garden = Botanic garden
title-green-belt = Green belt
title-two-avenues = Two avenues
title-university-hill = University hill
title-harbour-lights = Harbour lights
title-new-district = New district
title-ring-road = Ring road
title-megalopolis = Megalopolis
title-narrow-alley = Narrow alley
title-hidden-courtyard = Hidden courtyard
title-orchard = Orchard
title-central-station = Central station
title-star-square = Star square
title-stock-exchange = Stock exchange
title-town-planner = Town planner
title-theatre-quarter = Theatre quarter
title-summer-garden = Summer garden
title-embassy-row = Embassy row
title-downtown = Downtown
title-capital = Capital
title-chain-bridge = Chain bridge
title-hedge-maze = Hedge maze
title-fish-market = Fish market
title-canal-walk = Canal walk
title-flyover = Flyover
title-the-mint = The mint
title-observatory = Observatory
title-arboretum = Arboretum
title-television-tower = Television tower
title-glass-canyon = Glass canyon
title-blind-corner = Blind corner
title-foggy-park = Foggy park
title-dead-end = Dead end
title-wild-wood = Wild wood
title-citadel = Citadel
title-treasury = Treasury
title-night-shift = Night shift
title-master-plan = Master plan
title-above-the-clouds = Above the clouds
title-hanging-gardens = Hanging gardens
title-babel = Babel
title-traffic-lights = Traffic lights
title-uphill = Uphill
title-six-blocks = Six blocks
title-crooked-streets = Crooked streets
title-house-numbers = House numbers
title-nine-districts = Nine districts
title-terraces = Terraces
title-patchwork = Patchwork
