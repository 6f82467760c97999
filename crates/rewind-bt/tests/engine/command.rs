//! `rewind-bt check`.

use std::process::Command;

fn run(arguments: &[&str]) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_rewind-bt"))
        .args(arguments)
        .current_dir("tests/data")
        .output()
        .unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn it_prints_file_and_line_and_fails_on_an_error() {
    let line =
        "reported/port-typo-custom.xml:3: error: <Pour> has no port litre; did you mean litres?\n";
    assert_eq!(run(&["check", "reported/port-typo-custom.xml"]), (1, line.into()));
    assert!(run(&["check", "reported"]).1.contains(line));
    assert_eq!(run(&["check", "reported/switch.xml"]), (0, String::new()));
    assert_eq!(run(&["check", "reported/output-without-braces.xml"]).0, 0);
    assert_eq!(run(&["check", "--deny-warnings", "reported/output-without-braces.xml"]).0, 1);
    for wrong in [
        &["check"][..],
        &["check", "nowhere"],
        &["check", "logs"],
        &["check", "--x", "reported"],
        &[],
    ] {
        assert_eq!(run(wrong).0, 2, "{wrong:?}");
    }
}

#[test]
fn it_reads_includes_and_other_encodings() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let main = "<root BTCPP_format='4'><include path='part.xml'/><BehaviorTree><SubTree ID='Dé'/></BehaviorTree></root>";
    let part = "\u{feff}<root BTCPP_format='4'>\r\n<BehaviorTree ID='Dé'><Inverter/></BehaviorTree></root>";
    std::fs::write(folder.join("main.xml"), main).unwrap();
    std::fs::write(
        folder.join("part.xml"),
        Vec::from_iter(part.encode_utf16().flat_map(u16::to_le_bytes)),
    )
    .unwrap();
    let (status, output) = run(&["check", folder.join("main.xml").to_str().unwrap()]);
    assert!(
        status == 1
            && output.ends_with("part.xml:2: error: <Inverter> takes one child, but has 0\n"),
        "{output}"
    );
}
