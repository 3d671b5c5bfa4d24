use hanoikit::picture::Scene;
use hanoikit::{Error, Puzzle, Rules};

use crate::{checked, solved, tower};

fn steps(puzzle: &Puzzle) -> Result<Scene, Error> {
    Scene::steps(&solved(puzzle), &0.into(), None)
}

#[test]
fn five_phases_as_text() {
    let solution = solved(&Puzzle::builder(3).rules(Rules::Adjacent).build().unwrap());
    insta::assert_snapshot!(Scene::phases(&solution).unwrap().to_text());
}

#[test]
fn an_answer_up_to_its_fault_as_text() {
    let report = checked(2, "1 3\n1 3\n1 2\n");
    insta::assert_snapshot!(Scene::answer(&report, &0.into(), None).unwrap().to_text());
}

#[test]
fn one_step_as_svg() {
    let scene = Scene::steps(&solved(&tower(3, 3)), &3.into(), Some(&0.into()));
    insta::assert_snapshot!(scene.unwrap().to_svg().unwrap());
}

#[test]
fn names_stay_text_in_svg() {
    let scene = steps(&tower(2, 3)).unwrap().names("<script>,a&b,]]>".parse().unwrap()).unwrap();
    let svg = scene.to_svg().unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert!(document.descendants().any(|node| node.text() == Some("<script>")));
    assert!(!document.descendants().any(|node| node.has_tag_name("script")));
}

#[test]
fn too_many_moves_are_refused_with_the_way_out() {
    for error in
        [steps(&tower(64, 3)).unwrap_err(), steps(&tower(8, 3)).unwrap().to_svg().unwrap_err()]
    {
        assert!(error.to_string().contains("draw a slice"), "{error}");
    }
}

#[cfg(feature = "raster")]
#[test]
fn a_gif_has_frames_for_each_flight_and_a_png_numbers_a_peg_that_no_font_can_name() {
    let scene = steps(&tower(2, 3)).unwrap();
    let frames =
        gif::Decoder::new(std::io::Cursor::new(scene.to_gif().unwrap())).unwrap().into_iter();
    assert_eq!(frames.map(Result::unwrap).count(), 1 + 3 * 10);
    let png = |names: &str| scene.clone().names(names.parse().unwrap()).unwrap().to_png().unwrap();
    assert!(png("A,\u{50000},C") == png("A,2,C") && png("A,2,C") != png("A,B,C"));
}
