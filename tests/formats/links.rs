//! Links of Penpa+ and SudokuPad: our own come back whole, and other people's as they are drawn.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use gridfall::{AnyPuzzle, Document, Format, Reading};
use serde_json::{Value, json};

use super::{assert_read, grid, read, read_all};

const SITES: [Format; 2] = [Format::Penpa, Format::Sudokupad];
const CLUES: &str = "top: [2,0,0,0], bottom: [0,0,2,0], left: [0,3,0,0], right: [3,0,0,2]";
const SOLUTION: [&str; 4] = ["3421", "2134", "1342", "4213"];
/// `CLUES` in Penpa+, on paper of ten cells a row, where the field starts at cell 33.
const NUMBERS: &str =
    r#""23":["2",1,"1"],"75":[2,1,"1"],"42":["3",1,"1"],"37":["3",1,"1"],"67":["2",1,"1"]"#;
const BOXES: &str = r#"regions: ["1122","1122","3344","3344"]"#;

fn packed(text: &str) -> String {
    STANDARD_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 6))
}

/// A link of Penpa+ to a 4×4 field in a margin of one cell.
#[derive(Default)]
struct Penpa<'a> {
    /// The angle and the two mirrors.
    turn: Option<&'a str>,
    title: &'a str,
    rules: &'a str,
    /// Numbers besides the clues, each after a comma.
    numbers: &'a str,
    /// Further layers, each after a comma.
    layers: &'a str,
    solver: &'a str,
}

impl Penpa<'_> {
    fn link(&self) -> String {
        let Self { title, rules, numbers, layers, solver, .. } = self;
        let text = format!(
            "square,6,6,38,{},266,266,0,0,0,0,0,0,Title: {title},Author: Аня,,{rules},OFF\n\
            [1,1,1,1]\n\n{{zR:{{z_:[]}},zN:{{{NUMBERS}{numbers}}},z1:{{}}{layers}}}\n{solver}\n\
            [33,1,1,1,7,1,1,1,7,1,1,1,7,1,1,1]",
            self.turn.unwrap_or("0,1,1")
        );
        format!("https://swaroopg92.github.io/penpa-edit/#m=solve&p={}", packed(&text))
    }
}

fn drawn(layers: &str) -> String {
    Penpa { title: "Skyscrapers", layers, ..Penpa::default() }.link()
}

/// The link of Penpa+ with these rows as its answer.
fn answered(link: &str, rows: [&str; 4]) -> String {
    let digits = (3..)
        .zip(rows)
        .flat_map(|(row, digits)| (3..).zip(digits.chars()).map(move |it| (row, it)));
    let entries =
        Vec::from_iter(digits.map(|(row, (column, digit))| format!("{row}{column},{digit}")));
    format!("{link}&a={}", packed(&json!([[], [], [], [], entries, []]).to_string()))
}

fn sudokupad(layout: &str, text: &str) -> String {
    format!("https://sudokupad.app/{layout}{}", lz_str::compress_to_base64(text))
}

fn with(fields: &str) -> [AnyPuzzle; 1] {
    [grid(&format!("{CLUES}, {fields}"))]
}

fn readings(link: &str) -> Vec<AnyPuzzle> {
    let all = Reading::all(link.as_bytes(), None).unwrap();
    all.iter().map(|it| it.collection.documents().next().unwrap().puzzle.clone()).collect()
}

#[test]
fn our_link_comes_back_whole_with_no_warning() {
    let scattered = r#"regions: ["1212","3434","1212","3434"]"#;
    let every_rule = format!(
        r#"{CLUES}, heights: 3, diagonals: true, sums: true, {BOXES}, givens: ["P...","..2.","....","...."],
        odd: ["r1c2"], even: ["r2c3"], less: ["r1c1<r1c2", "r2c2<r2c1", "r3c4<r2c4", "r3c3<r4c3"]"#
    );
    let tall =
        format!("(puzzle: Skyscrapers(size: 11, givens: {:?}))", ["11 10 . . . . . . . . ."; 11]);
    let puzzles =
        ["", "top: [7,0,0,0]", scattered, r#"regions: ["1111","2222","3333","4444"]"#, &every_rule];
    for puzzle in puzzles.map(grid).into_iter().chain([read(&tall)]) {
        let mut document = Document::new(puzzle);
        document.title = "Jazz, null & <b>100%2C</b>\n\"line\" z9".into();
        document.author = "Unknown".into();
        document.notes = "No parks, a < b &amp; c = d.\n\nСумма не нужна.".into();
        for site in SITES {
            let link = document.to_text(site).unwrap();
            assert_eq!(read_all(&link).1, "", "{site:?}");
            assert_eq!(
                Document::from_bytes(link.as_bytes(), None).as_ref(),
                Ok(&document),
                "{site:?}"
            );
        }
    }
}

fn penpa_part(link: &str, start: &str) -> Option<String> {
    let part = link.trim_end().split('&').find_map(|part| part.strip_prefix(start))?;
    let bytes = miniz_oxide::inflate::decompress_to_vec(&STANDARD_NO_PAD.decode(part).unwrap());
    String::from_utf8(bytes.unwrap()).ok()
}

fn sudokupad_texts(link: &str) -> Vec<String> {
    let packed = link.trim_end().split_once("/scl").unwrap().1.replace("%2F", "/") + "=";
    let text = String::from_utf16(&lz_str::decompress_from_base64(&packed).unwrap()).unwrap();
    let json: Value = serde_json::from_str(&text).unwrap();
    json["cages"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|it| Some(it["value"].as_str()?.into()))
        .collect()
}

#[test]
fn the_answer_check_leaves_parks_empty_and_needs_one_solution() {
    let sound =
        read(r#"(puzzle: Skyscrapers(size: 3, heights: 2, givens: ["1 2 P", "2 . .", ". . ."]))"#);
    let [penpa, sudokupad] = SITES.map(|it| Document::new(sound.clone()).to_text(it).unwrap());
    assert_eq!(penpa_part(&penpa, "a=").unwrap(), r#"[[],[],[],[],["41,1","49,1","50,2"],[]]"#);
    assert!(sudokupad_texts(&sudokupad).contains(&"solution: 12?2?1?12".into()));
    let [penpa, sudokupad] = SITES.map(|it| Document::new(grid("")).to_text(it).unwrap());
    assert_eq!(penpa_part(&penpa, "a="), None);
    assert!(!sudokupad_texts(&sudokupad).iter().any(|text| text.starts_with("solution")));
}

#[test]
fn a_setters_text_is_no_markup_in_penpa() {
    let mut document = Document::new(grid(CLUES));
    (document.title, document.notes) = ("<img src=x>".into(), "<a href=y>".into());
    assert!(!penpa_part(&document.to_text(Format::Penpa).unwrap(), "p=").unwrap().contains('<'));
}

#[test]
fn notes_that_no_link_can_hold_are_refused() {
    let mut document = Document::new(grid(CLUES));
    document.notes = (0..300_000).map(|number| number.to_string()).collect();
    for site in SITES {
        assert!(document.to_text(site).unwrap_err().to_string().contains("notes this long"));
    }
    assert_read(&format!("https://sudokupad.app/scl{}", "A".repeat(20_001)), &[], "too long");
}

#[test]
fn a_link_with_no_rules_says_so_and_a_cut_one_is_refused() {
    let variant = Penpa { title: "Skyscrapers (off by one)", ..Penpa::default() };
    assert_read(&variant.link(), &with(""), "check its rules");
    let link = Penpa::default().link();
    assert_read(&link, &with(""), "check its rules");
    assert_read(&link[..link.len() - 20], &[], "cut short");
    assert_read(
        &Document::new(grid(CLUES)).to_text(Format::Sudokupad).unwrap()[..200],
        &[],
        "cut short",
    );
    assert_read("https://sudokupad.app/g7b2mnq4x1", &[], "only the puzzle’s name");
}

#[test]
fn a_penpa_link_keeps_its_title_and_its_rules_as_they_were_typed() {
    let (title, rules) = ("JazZzZ%2C OzZZie and zO", "No zZeros%2C please.%2DA %2E B %2F 5");
    let link = Penpa { title, rules, ..Penpa::default() }.link();
    let document = Document::from_bytes(link.as_bytes(), None).unwrap();
    assert_eq!([document.title, document.author], ["Jazz, OzZie and null", "Аня"]);
    assert_eq!(document.notes, "No zeros, please.\nA & B = 5");
    assert!(read_all(&link).1.contains("“No zeros, please. A & B = 5”"));
}

#[test]
fn lines_and_symbols_of_penpa_are_read_as_rules() {
    let diagonals = r#",zL:{"33,66":5,"36,63":5}"#;
    let tints = r#",zS:{"33":2,"34":2,"43":2,"44":2,"35":5,"36":5,"45":5,"46":5,"53":7,"54":7,"63":7,"64":7}"#;
    let shaded = r#",zS:{"33":3,"44":3,"55":3,"66":3,"36":3,"45":3,"54":3,"63":3}"#;
    let symbols = r#",zY:{"33":[3,"circle_M",1],"34":[1,"square_L",2],"335":[3,"inequality",2],"243E":[8,"inequality",2]}"#;
    for (layers, fields) in [
        (diagonals, "diagonals: true"),
        (r#",z2:{"122,166":12,"126,162":12}"#, "diagonals: true"),
        (shaded, "diagonals: true"),
        (r#",zE:{"124,164":2,"142,146":21}"#, BOXES),
        (tints, BOXES),
        (symbols, r#"odd: ["r1c1"], even: ["r1c2"], less: ["r1c4<r1c3", "r3c1<r2c1"]"#),
    ] {
        let warning = if fields == BOXES { "" } else { "Only the drawing suggests" };
        assert_read(&drawn(layers), &with(fields), warning);
    }
    let numbers = r#","333":["<",1,"1"],"234":["<",1,"6","U"]"#;
    let link = Penpa { title: "Skyscrapers", numbers, ..Penpa::default() }.link();
    assert_read(&link, &with(r#"less: ["r1c1<r1c2", "r2c2<r1c2"]"#), "");
}

#[test]
fn what_means_nothing_here_is_left_out_with_a_warning() {
    for layers in [
        r#",zL:{"33,66":5}"#,
        r#",zE:{"124,164":2}"#,
        r#",zS:{"33":3}"#,
        r#",zT:[[33,34,35]]"#,
        r#",z4:{"133,143":1}"#,
        r#",zS:{"23":3}"#,
        r#",zY:{"33":[2,"circle_M",1]}"#,
        r#",zY:{"333":[2,"circle_SS",2]}"#,
    ] {
        assert_read(&drawn(layers), &with(""), "further rules");
    }
    for (numbers, layers, fields) in [
        (r#","33":["3",4,"1"]"#, "", ""),
        (r#","24":["2",10,"1"]"#, "", "top: [2,2,0,0]"),
        (
            r#","33":["3",1,"1"]"#,
            r#",zY:{"33":[1,"circle_L",1]}"#,
            r#"givens: ["3...","....","....","...."]"#,
        ),
    ] {
        let link = Penpa { title: "Skyscrapers", numbers, layers, ..Penpa::default() }.link();
        let clues = if fields.starts_with("top") {
            CLUES.replace("top: [2,0,0,0],", "")
        } else {
            CLUES.into()
        };
        assert_read(&link, &[grid(&format!("{clues}, {fields}"))], "further rules");
    }
    let zero = Penpa { title: "Skyscrapers", numbers: r#","24":["0",1,"1"]"#, ..Penpa::default() };
    assert_read(&zero.link(), &with(""), "“0” in the drawing");
    let small = Penpa { title: "Skyscrapers", numbers: r#","33":["3",1,"5"]"#, ..Penpa::default() };
    assert_read(&small.link(), &with(""), "“3” in the drawing");
}

#[test]
fn a_frame_of_cells_round_an_outlined_field_holds_the_clues() {
    let mut steps = vec![1; 36];
    (0..36).step_by(6).for_each(|first| steps[first] = if first == 0 { 22 } else { 5 });
    let outline = r#""122,126":2,"126,166":2,"162,166":2,"122,162":2"#;
    let text =
        format!("square,6,6,38,0,1,1\n\n\n{{zN:{{{NUMBERS}}},zE:{{{outline}}}}}\n\n{steps:?}");
    let link = format!("https://swaroopg92.github.io/penpa-edit/#m=solve&p={}", packed(&text));
    assert_read(&link, &with(""), "check its rules");
}

#[test]
fn a_turned_board_is_read_as_it_is_shown() {
    let layers = r#",zY:{"333":[5,"inequality",2]}"#;
    for (turn, fields) in [
        (
            "90,1,1",
            r#"top: [0,0,3,0], bottom: [2,0,0,3], left: [0,0,2,0], right: [2,0,0,0], less: ["r1c4<r2c4"]"#,
        ),
        (
            "90,-1,1",
            r#"top: [0,3,0,0], bottom: [3,0,0,2], left: [2,0,0,0], right: [0,0,2,0], less: ["r1c1<r2c1"]"#,
        ),
        (
            "0,1,-1",
            r#"top: [0,0,2,0], bottom: [2,0,0,0], left: [0,0,3,0], right: [2,0,0,3], less: ["r4c1<r4c2"]"#,
        ),
    ] {
        let link =
            Penpa { turn: Some(turn), title: "Skyscrapers", layers, ..Penpa::default() }.link();
        assert_read(&link, &[grid(fields)], "");
    }
}

#[test]
fn a_solvers_digits_are_progress_and_no_givens() {
    let solver = r#"{zN:{"33":["3",9,"1"],"34":["24",9,"5"],"35":[[1,1,0,0,0,0,0,0,0],2,"7"],"23":["1",2,"1"]}}"#;
    let link = Penpa { solver, ..Penpa::default() }.link();
    let document = Document::from_bytes(link.as_bytes(), None).unwrap();
    assert_eq!(document.puzzle, with("")[0]);
    let file = document.to_text(Format::Pzprv3).unwrap();
    assert!(file.contains(". 3 .[2,4,,] .[1,2,,] . 3 \n"), "{file}");
}

#[test]
fn a_wrapped_address_is_read_as_that_address() {
    let address = "https://puzz.link/p?skyscrapers/4/4/2k2h3h3h2";
    for wrapped in
        [address.into(), address.replace('/', "%2F").replace('?', "%3F").replace(':', "%3A")]
    {
        assert_read(
            &format!("https://swaroopg92.github.io/penpa-edit/#m=solve&p={wrapped}"),
            &with(""),
            "",
        );
    }
}

#[test]
fn rules_that_may_mean_a_variant_give_a_reading_with_it_and_one_without() {
    let link = |rules| Penpa { title: "Skyscrapers", rules, ..Penpa::default() }.link();
    for (rules, fields) in [
        ("Use the digits 1 to 3.", "heights: 3"),
        ("В каждом ряду один парк.", "heights: 3"),
        ("Digits may not repeat on a diagonal.", "diagonals: true"),
        ("A clue is the sum of what it sees.", "sums: true"),
    ] {
        let all = readings(&link(rules));
        assert!(all.contains(&with(fields)[0]) && all.contains(&with("")[0]), "{rules}");
        for text in [link(rules), link(rules) + "\n4:2//////2///3///3///2"] {
            assert!(read_all(&text).1.contains(rules));
        }
    }
    assert_eq!(readings(&link("Put a digit from 1 to 4 in each empty cell.")), with(""));
}

#[test]
fn a_links_own_answer_is_held_against_the_reading() {
    assert_read(&answered(&drawn(""), SOLUTION), &with(""), "");
    assert_read(&answered(&drawn(""), ["1234", "2143", "3412", "4321"]), &with(""), "other rules");
}

#[test]
fn circles_and_squares_mean_what_the_setter_says() {
    let layers = r#",zY:{"34":[1,"circle_L",1],"33":[1,"square_L",1]}"#;
    let link = |title, rules| Penpa { title, rules, layers, ..Penpa::default() }.link();
    let swapped = with(r#"odd: ["r1c1"], even: ["r1c2"]"#);
    for rules in [
        "Circles are even and squares are odd.",
        "Odd digits go in squares%2C even ones in circles.",
        "Squares with a circle are even.",
        "Grey squares hold odd digits.",
        "A circle can't be odd.",
        "В кружках чётные числа%2C в квадратах нечётные.",
    ] {
        assert_read(&link("", rules), &swapped, "kept as notes");
    }
    for rules in [
        "Circles are odd%2C squares even%2C and not every circle is given.",
        "Squares and circles help: squares are even%2C circles odd.",
        "Fill each square so that digits do not repeat%2C and circles are odd.",
        "Circled squares are odd.",
        "Squares are even and circles are not.",
        "Even digits never stand in circles.",
    ] {
        assert_read(&link("", rules), &with(r#"odd: ["r1c2"], even: ["r1c1"]"#), "kept as notes");
    }
    assert_read(&answered(&link("Odd and even", ""), SOLUTION), &swapped, "no rules");
    assert_read(&answered(&link("Skyscrapers", ""), SOLUTION), &with(""), "further rules");
}

#[test]
fn a_circle_that_comes_with_its_given_is_not_lost() {
    let penpa = |rules| {
        Penpa { title: "Skyscrapers", rules, numbers: r#","33":["3",6,"1"]"#, ..Penpa::default() }
            .link()
    };
    let pad = |rules| {
        let ring = json!({"center": [0.5, 0.5], "width": 0.8, "height": 0.8, "rounded": true,
            "borderColor": "#000000", "text": "3"});
        let clues = [(-0.5, 0.5, 2), (4.5, 2.5, 2), (1.5, -0.5, 3), (0.5, 4.5, 3), (3.5, 4.5, 2)];
        let clues = clues.map(|(row, column, text)| json!({"center": [row, column], "text": text}));
        let json = json!({"cells": vec![vec![json!({}); 4]; 4], "overlays": clues,
            "underlays": [ring], "metadata": {"title": "Skyscrapers", "rules": rules}});
        sudokupad("scl", &json.to_string())
    };
    let given = r#"givens: ["3...","....","....","...."]"#;
    for link in [penpa(""), pad("")] {
        assert_read(&link, &with(given), "further rules");
    }
    for link in [penpa("Circles are odd."), pad("Circles are odd.")] {
        assert_read(&link, &with(&format!(r#"{given}, odd: ["r1c1"]"#)), "kept as notes");
    }
}

#[test]
fn a_link_that_a_page_has_escaped_or_a_letter_has_wrapped_is_read_whole() {
    let puzzle = with(r#"givens: ["3...",".1..","..4.","...3"]"#);
    let formats = [Format::Penpa, Format::Sudokupad, Format::Puzzlink, Format::Towers];
    for (format, width) in formats.into_iter().zip([72, 72, 41, 22]) {
        let link = Document::new(puzzle[0].clone()).to_text(format).unwrap();
        assert_read(&link.replace('&', "&amp;"), &puzzle, "");
        let lines = link.trim_end().as_bytes().chunks(width);
        let lines = Vec::from_iter(lines.map(|line| str::from_utf8(line).unwrap()));
        assert_read(&lines.join("\n"), &puzzle, "");
        for letter in [format!("> {}\n> Ann", lines.join("\n> ")), format!("{link}Ann")] {
            assert_read(&letter, &puzzle, "Ann”");
        }
        assert_eq!(read_all(&[&lines[..]; 2].concat().join("\n")).0.len(), 2);
    }
    let numbered = "1\n4:2//////2///3///3///\n2\n4:2//////2///3///3///";
    let (puzzles, _) = read_all(numbered);
    assert_eq!(puzzles[0], puzzles[1]);
}

#[test]
fn a_number_under_an_id_is_its_last_clue_only_if_the_puzzle_needs_it() {
    let (short, sound) = ("3:3///////////", "3:3//////2/////");
    assert_read(&format!("{short}\n2"), &[read(&format!("{short}2"))], "");
    for (id, page) in [(sound, 3), (short, 1)] {
        assert_eq!(read_all(&format!("{id}\n{page}")).0, [read(id)], "{id}");
    }
}

#[test]
fn a_link_of_sudokupad_is_read_in_its_shorthand_too() {
    let clue = |row: f64, column: f64, text: u8| {
        format!(
            "{{fs:40.8,te:{text},ct:[{},{column}],'dominant-baseline':'alphabetic'}}",
            row + 0.26
        )
    };
    let clues = [
        clue(-0.5, 0.5, 2),
        clue(4.5, 2.5, 2),
        clue(1.5, -0.5, 3),
        clue(0.5, 4.5, 3),
        clue(3.5, 4.5, 2),
    ];
    let text = format!(
        "{{id:'x',ce:[[,,,],[,{{v:1}},,],[,,,],[,,,]],o:[{}],\
        u:[{{c2:'#FFFFFF00',ct:[2,2],w:6,h:6}},{{c2:CFCFCF,r:1,ct:[0.5,0.5],w:0.86,h:0.86}},{{c2:CFCFCF,r:f,ct:[0.5,1.5],w:0.8,h:0.8}}],\
        l:[{{c:#0,th:3.4,wp:[[0.67,2.97],[0.5,3.12],[0.33,2.97]]}}],\
        ca:[{{v:'title: Ann\\'s skyscrapers'}},{{v:'author: Unknown'}}]}}",
        clues.join(",")
    );
    let link = sudokupad("scl", &text) + "?setting-conflictchecker=0";
    let fields = r#"givens: ["....",".1..","....","...."], odd: ["r1c1"], even: ["r1c2"], less: ["r1c4<r1c3"]"#;
    assert_read(&link, &with(fields), "check its rules");
    let document = Document::from_bytes(link.as_bytes(), None).unwrap();
    assert_eq!([document.title, document.author], ["Ann's skyscrapers", ""]);
}

#[test]
fn a_link_from_f_puzzles_has_boxes_unless_its_regions_are_rows() {
    let clues = [("R0C1", 2), ("R5C3", 2), ("R2C0", 3), ("R1C5", 3), ("R4C5", 2)];
    let text = clues.map(|(cell, value)| json!({"cells": [cell], "value": value.to_string()}));
    let link = |grid: [Value; 4]| {
        let json = json!({"size": 4, "title": "Skyscrapers", "grid": grid, "text": text, "odd": [{"cell": "R1C1"}]});
        sudokupad("fpuzzles", &json.to_string())
    };
    let boxes = link([(); 4].map(|()| json!([{}, {}, {}, {}])));
    assert_read(&boxes, &with(&format!(r#"odd: ["r1c1"], {BOXES}"#)), "odd and even");
    let rows = link([0, 1, 2, 3].map(|row| json!(vec![json!({"region": row}); 4])));
    assert_read(&rows, &with(r#"odd: ["r1c1"]"#), "odd and even");
}
