//! A spreadsheet's cell is one value, whatever marks it has inside.

use super::{SIDES, assert_read, board, grid, row};

#[test]
fn thousands_stay_one_number_under_any_delimiter() {
    for text in [
        "\"4,100\",\"-12,050\",700",
        "\"4,100.00\",\"-12,050.00\",700.00,,",
        "4,100\t-12,050\t700",
        "4 100;-12 050;700",
        "4\u{202f}100,00;-12\u{202f}050,00;700,00",
        "4\u{a0}100 -12\u{a0}050 700",
        "4'100 -12'050 700",
        "[\"4,100\", \"-12,050\", \"700\"]",
        "['4,100', '-12,050', '700']",
        "size,\"4,100\",\"-12,050\",700",
        "3\n\"4,100\",\"-12,050\",700",
        "n,size\n1,\"4,100\"\n2,\"-12,050\"\n3,700",
    ] {
        assert_read(text, &[row("4100, -12050, 700")], "thousands");
    }
    assert_read("1.000.000;-5", &[row("1000000, -5")], "thousands");
    assert_read("4 100\t-7\n9 200\t", &[row("4100, -7"), row("9200")], "thousands");
}

#[test]
fn plain_lists_are_not_taken_for_thousands_or_fractions() {
    for text in [
        "4,100,-700",
        "4 100 -700",
        "4\u{a0}100\u{a0}-700",
        "\"4,100,-700\"",
        "'4, 100, -700'",
        "4,\t100,\t-700",
        "4,0;100,0;-700,0",
        "4,0\n100,0\n-700,0",
        ",4,100,-700,,",
        "4, 100 -700",
    ] {
        assert_read(text, &[row("4, 100, -700")], "");
    }
    assert_read("2\n-6,3", &[row("-6, 3")], "");
    assert_read("1,6,3\n2,-4,2", &[row("1, 6, 3"), row("2, -4, 2")], "one list");
    assert_read("id,size\n41,6\n42,-3\n57,8", &[row("6, -3, 8")], "rows’ numbers");
}

#[test]
fn a_cell_that_is_no_whole_number_is_refused_at_its_place() {
    for (text, expected) in [
        ("7;-1,5", "column 3: “-1,5” may be a fraction"),
        ("\"7,25\",\"-1,5\"", "column 2: “7,25” may be a fraction"),
        ("7\n-1,5\n3,25", "Line 2, column 1: “-1,5” may be a fraction"),
        ("4,100;-7", "“4,100” may be a fraction"),
        ("4,100, -2,050", "may be a fraction, or several numbers"),
        ("4.100;-2.050", "“4.100” is not a whole number"),
        ("1.5\n6\n-2", "Line 1, column 1: “1.5”"),
        ("6,(2),-4", "“(2)”"),
        ("6,,-4", "column 3: This cell is empty"),
        ("6\t\t-4", "column 3: This cell is empty"),
        ("[6, , -4]", "This cell is empty"),
        ("1;6\n2;\n3;-4", "Line 2, column 2: This cell is empty"),
        ("id,size\n1,6\n2,\n3,-4", "Line 3, column 3: This cell is empty"),
        ("size\n1,NaN\n2,39\n3,-5", "Line 2, column 3: “NaN”"),
        ("#REF!,6,-4", "“#REF!”"),
        ("N/A\n6\n-4", "“N/A”"),
        ("6\n?\n-4", "“?”"),
        ("n,size,mass\n1,6,300\n2,-4,200", "Line 2, column 1"),
        ("1, - 1, 1", "column 4: This minus stands apart"),
        ("6 - 4 2", "column 3: This minus stands apart"),
        ("2,,2,1,3,,2,1,3,,2,1,3,,1,2", "write 0 for a missing one"),
    ] {
        assert_read(text, &[], expected);
    }
}

#[test]
fn a_sheet_shows_its_width_under_a_title_and_spare_rows() {
    let sheet = "Week 2,,,,,\n,,,,,\n,,2,,,\n,,,,,\n3,1,,,,\n,,,,,\n,,,,,\n,,,1,,";
    let givens = r#"givens: ["....","1...","....","...."]"#;
    let expected = grid(&format!("top: [0,2,0,0], left: [0,3,0,0], bottom: [0,0,1,0], {givens}"));
    assert_read(sheet, &[expected], "");
    assert_read("\"X\",\"\",\"X\"\n\"\",\"X\",\"X\"", &[board(&["X.X", ".XX"])], "");
}

#[test]
fn a_table_of_sides_keeps_its_empty_rows_and_cells() {
    let fields = "top: [2,0,2,0], bottom: [1,0,0,0], left: [0,0,2,0]";
    assert_read(
        "top,bottom,left,right\n2,1,,\n,,,\n2,,2,\n,,,3",
        &[grid(&format!("{fields}, right: [0,0,0,3]"))],
        "",
    );
    let open_ended = grid("top: [4,0,0,0], bottom: [0,2,0,0], left: [4,3,0,0], right: [1,2,2,0]");
    assert_read(
        "top,4,,,\nbottom,,2,,\nleft,4,3,,\nright,1,2,2,",
        std::slice::from_ref(&open_ended),
        "",
    );
    let spaced = "top,bottom,left,right\n,,,\n1,2,1,3\n2,3,2,3\n3,2,3,2\n3,1,2,1\n,,,";
    assert_read(spaced, &[grid(SIDES)], "");
    let last_is_empty = "top,bottom,left,right\n4,,4,1\n,2,3,2\n,,,2\n,,,";
    assert_read(last_is_empty, &[open_ended], "");
    let padded = "top,1,2,3,3,\nbottom,2,3,2,1,\nleft,1,2,3,2,\nright,3,3,2,1,";
    assert_read(padded, &[grid(SIDES)], "");
}
