//! GAP files, and the pieces that are found among their stickers.

use serde_json::{Value, json};

use crate::import_rows::{check, column};
use crate::program::{Folder, Run, assert_refused, run};

const PAIRS: &str = include_str!("../formats/pairs.g");

/// `[places, fold, sum_modulus]` for each orbit.
fn orbits(run: &Run) -> Value {
    let summary = |orbit: &Value| {
        json!([
            orbit["places"].as_array().expect("a list").len(),
            orbit["fold"],
            orbit["sum_modulus"]
        ])
    };
    run.json()["orbits"]
        .as_array()
        .expect("a list")
        .iter()
        .map(summary)
        .collect()
}

fn order(text: &str, options: &[&str]) -> Value {
    check("p.g", text, options).json()["order"].clone()
}

#[test]
fn stickers_become_pieces() {
    let as_gap = |name| check("p", &run(&["convert", name, "--to", "gap"]).stdout, &[]);
    let cube = as_gap("cube3.puzzle");
    assert_eq!(orbits(&cube), json!([[8, 3, 3], [12, 2, 2]]));
    assert_eq!(cube.json()["order"], "43252003274489856000");
    // A wing's two stickers lie in different orbits.
    assert_eq!(
        orbits(&as_gap("cube4.puzzle")),
        json!([[8, 3, 3], [24, 2, 2], [24, 1, 1]])
    );
}

#[test]
fn stickers_that_do_not_turn_cyclically_stay_single() {
    let run = check("p.g", "G := Group((1,2,3), (1,2), (1,4)(2,5)(3,6));", &[]);
    assert_eq!(
        (orbits(&run), &run.json()["order"]),
        (json!([[6, 1, 1]]), &json!("72"))
    );
    assert_eq!(column(&run, "warnings", "code"), json!(["single-stickers"]));
}

#[test]
fn products_mean_what_they_do_in_gap() {
    let text = "a := (1,2,3);; b := (3,4);; G := Group(a, b);
        product := a*b; conjugate := a^b; comm := Comm(a,b); list := PermList([2,4,3,1]); back := G.1^(-1)/b;";
    let puzzle = Folder::new()
        .with("p.g", text)
        .run(&["convert", "p.g", "--to", "gap"])
        .stdout;
    let wanted = [
        "product := (1,2,4,3);",
        "conjugate := (1,2,4);",
        "comm := (1,3,4);",
        "list := (1,2,4);",
        "back := (1,4,3,2);",
    ];
    assert!(wanted.iter().all(|line| puzzle.contains(line)), "{puzzle}");
}

#[test]
fn generators_are_found_however_they_are_given() {
    for text in [
        "a := (1,2,3,4,5); b := (1,2);",
        "a := (1,2,3,4,5); c := (6,7); Gen := [a, (1,2)];",
        "Size(Group([(101,\n 102,103,104,105), (101,102)]));",
        "(1,2,3,4,5), (1,2)",
        "gap> G := Group((1,2,3,4,5),\n> (1,2));\nGroup([ (1,2,3,4,5), (1,2) ])\ngap> \
         Size(G);\n120",
        "LoadPackage(\"x\");\nf := function(a) return Group(a); end;\nG := Group((1,2,3,4,5), \
         (1,2));",
    ] {
        assert_eq!(order(text, &[]), "120", "{text}");
    }
}

#[test]
fn one_of_several_groups_must_be_picked() {
    let text = "small := Group((1,2,3));\nlarge := Group((1,2,3), (1,2));";
    assert_refused(&check("p.g", text, &[]), &["`small`", "`large`", "--group"]);
    assert_refused(
        &check("p.g", text, &["--group", "huge"]),
        &["`huge`", "`large`"],
    );
    assert_eq!(order(text, &["--group", "large"]), "6");
}

#[test]
fn identical_pieces_and_other_permutations_are_kept() {
    let run = check("p.g", PAIRS, &["--alg", "both", "--alg", "flip"]);
    // Flips come in pairs, and the two tiles that look alike halve the count.
    assert_eq!(
        (&run.json()["order"], &run.json()["states"]),
        (&json!("1920"), &json!("960"))
    );
    assert_eq!(column(&run, "verdicts", "reachable"), json!([true, false]));
}

#[test]
fn code_is_never_run_and_never_trusted() {
    let cases: [(&str, &[&str]); 8] = [
        (
            "G := Group(Random(SymmetricGroup(4)));",
            &["`Random`", "never run"],
        ),
        (
            "l := [(1,2)];\nk := l;\nAdd(k, (2,3));\nG := Group(l);",
            &["p.g:4:", "changes this list"],
        ),
        (
            "a := (1,2);\nfor i in [1] do a := (1,3); od;\nG := Group(a);",
            &["p.g:2:", "set by code"],
        ),
        ("a := (1,2)\nb := (2,3);", &["p.g:1:", "`;`"]),
        ("a := (1,2)(2,3);", &["2 is used twice"]),
        ("a := (1 2 3);", &["`,`"]),
        ("a := (0,1);", &["counts from 1"]),
        ("a := PermList([1..4000000000]);", &["limit"]),
    ];
    for (text, parts) in cases {
        assert_refused(&check("p.g", text, &[]), parts);
    }
    for (start, repeated) in [
        ("a := ", "("),
        ("a := [];", "a := [a];"),
        ("a := [()];", "a := Concatenation(a, a);"),
    ] {
        assert_refused(
            &check("p.g", &(start.to_owned() + &repeated.repeat(200)), &[]),
            &["limit"],
        );
    }
}

#[test]
fn whatever_code_could_change_is_refused() {
    let list = "gens := [(1,2,3,4), (3,4,5,6)];\n";
    let before_the_group = [
        "Apply(gens, g -> g^2);",
        "StableSort(gens);",
        "SubtractSet(gens, [(1,2,3,4)]);",
        "NeverHeardOf(gens);",
        "Perform([gens], NeverHeardOf);",
        "Read(\"more.g\");",
        "run := Read; Perform([\"more.g\"], run);",
        "EvalString(Concatenation(\"gens\", \" := [];\"));",
        "grow := function(l) Add(l, (5,7)); end;; grow(gens);",
        "reset := function() gens := []; end;; reset();",
        "get := function() return gens; end;; Add(get(), (5,7));",
        "same := First([gens], l -> true); same[1] := (5,7);",
        "box := rec(l := gens); box.l[1] := (5,7);",
        "for l in [gens] do Remove(l); od;",
        "for gens in [[(1,2)]] do od;",
        "Unbind(gens[2]);",
        "if 1 < 2 then quit; fi; gens := [(1,2)];",
    ];
    for code in before_the_group {
        assert_refused(
            &check("p.g", &format!("{list}{code}\nG := Group(gens);"), &[]),
            &["never run"],
        );
    }
    let in_place_of_the_group = [
        "G := Group(gens); G := DerivedSubgroup(G);",
        "G := Group(gens); Read(\"more.g\");",
        "Read(\"lib.g\"); G := Group((1,2)); FromTheLibrary();",
        "G := DerivedSubgroup(Group(gens));",
        "G := SymmetricGroup(9);",
        "if 1 < 2 then G := Group((1,2)); fi;",
        "for g in gens do Print(Size(Group(g))); od;",
    ];
    for code in in_place_of_the_group {
        assert_refused(&check("p.g", &format!("{list}{code}"), &[]), &["never run"]);
    }
}

#[test]
fn harmless_code_and_plain_data_are_read() {
    for text in [
        "n := 5; G := Group((1,n), (1,2,3,n-1,n));",
        "r := rec(name := \"five\", a := (1,2)); r.b := (1,2,3,4,5); G := Group(r.a, r.b);",
        "G := Group((1,2), (1,2,3,\\\n4,1\\\n0)); # a comment ends here \\\nSize(G);",
        "G := Group((1,2), (1,2,3,4,5));\nquit;\nG := Group((1,2));",
        "gens := [(1,2), (1,2,3,4,5)]; Print(\"orders: \", List(gens, g -> Order(g)), \"\\n\");
         for g in gens do Print(g); od; G := Group(gens); Print(\"size \", NeverHeardOf(G), IsSimple(G));",
        "Read(\"first.g\"); G := Group((1,2), (1,2,3,4,5)); Print(Size(G)); H := Stabilizer(G, 1, \
         OnPoints);",
        "G := Group((1,2), (1,2,3,4,5));
         sizes := function(g) local all, x; all := []; for x in g do Add(all, Order(x)); od; return all; end;;
         Print(\"orders \", sizes(G));",
        "n := Size(Group((1,2), (1,2,3,4,5)));",
    ] {
        assert_eq!(order(text, &[]), "120", "{text}");
    }
}
