use super::Folder;

#[test]
fn explain_and_export_give_up_when_their_time_is_over() {
    for command in ["explain", "export --to worked-pdf --out steps.pdf"] {
        let reply = Folder::new().run(&format!("{command} --timeout 0 unique.ron"));
        assert_eq!(reply.status, 2);
        assert!(reply.err.contains("The time ran out"), "{}", reply.err);
        assert_eq!(Folder::new().run(&format!("{command} --timeout 60 unique.ron")).status, 0);
    }
}

#[test]
fn the_further_rules_are_generated_and_named_in_json() {
    let folder = Folder::new();
    let flags = "--size 6 --regions jigsaw --odd-even --inequalities --symmetry half-turn";
    let file = folder.run(&format!("generate {flags} --needs inequality --seed 1 --out new")).out;
    let puzzle: serde_json::Value =
        folder.run(&format!("convert --to json {file}")).out.parse().unwrap();
    assert_eq!(puzzle["regions"][5].as_array().unwrap().len(), 6);
    assert!(puzzle["odd"].is_array() || puzzle["even"].is_array());
    let steps = folder.run(&format!("explain --json {file}")).out;
    assert!(
        puzzle["less"].as_array().unwrap().iter().any(|sign| steps.contains(&sign.to_string()))
    );
}

#[test]
fn a_draft_is_finished_and_keeps_its_clue() {
    let folder = Folder::new();
    let file = folder.run("generate --draft multiple.ron --seed 1 --out new").out;
    assert!(folder.run(&format!("convert --to json {file}")).out.contains(r#""top":[3,"#));
    assert!(folder.run(&format!("solve --json {file}")).out.contains(r#""verdict":"unique""#));
    assert!(folder.run("generate --draft none.ron --out new").err.contains("no solution"));
}
