## Home

home-start = Start here
home-about = { $kind ->
    *[skyscrapers] Build a city from what its edges can see. The first lesson takes five minutes.
    [gravity-bomb] Blocks fall, and full rows vanish. What is left?
    [asteroids] Asteroids meet, and the smaller one explodes. Which survive?
    }
home-learn-button = Learn to play
home-watch-button = Watch it happen
home-continue = Continue
home-filled = { $filled } of { $all } built
home-daily = Today’s puzzle
home-daily-detail = { $about }{ $days ->
    [0] {""}
    *[other] {" "}· { $days }-day streak
    }
home-daily-play = Play
home-daily-solved = See it
home-calendar = Calendar
home-program-caption = For programmers
home-program-title = Your own solution
home-program-words = Step through it on the board, and see where it goes wrong.
home-program-button = Write it
home-learn = Learn to play
home-learn-words = Start with one row. Five minutes.
home-watch = Watch one solved
home-watch-words = Every step is explained.
home-why-words = The proof, and what it costs.
home-paste-picture = Paste a screenshot
home-paste-picture-words = Or open a photo or a puzzle file.
home-paste-words = From a task, code or a spreadsheet.
home-new-game = New game
home-custom = Custom…
home-all = All
home-search = Search by title
home-search-number = Title or number
tile-new = new
tile-begun = begun
tile-solved = ✓ solved
preset-size = { $level ->
    [0] tiny
    [1] small
    [2] medium
    [3] large
    *[other] huge
    }
preset-asteroids = { $count ->
    [one] asteroid
    *[other] asteroids
    }
day-and-month = { $day } { $month ->
    *[1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
    [12] December
    }
