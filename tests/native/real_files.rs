use crate::support::*;
use might_and_random::lab::*;
use rewind_bt::xml::edit::Edit;
use rewind_bt::xml::*;
use rewind_bt::*;

/// The folder has a `SOURCES.tsv`, whose columns 1, 6 and 7 give each file, its main tree, and the
/// number of nodes written in that.
#[test]
#[ignore = "needs a folder of tree files from public projects, in REAL_TREES"]
fn every_real_file_opens_runs_and_saves_unchanged() {
    let folder = std::env::var("REAL_TREES").unwrap();
    let sources = std::fs::read_to_string(format!("{folder}/SOURCES.tsv")).unwrap();
    let rows: Vec<Vec<&str>> =
        sources.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    let files = read_files(&folder, rows.iter().map(|row| row[0]));
    assert!(!files.is_empty());

    for (entry, row) in rows.iter().enumerate() {
        let draft =
            Draft::new(Project { files: files.clone(), entry, main: None }, EnvironmentKind::Stubs);
        let tree = Outline::new(&draft.project)
            .and_then(|outline| {
                Registry::new().stubs(()).compile(outline.into(), &draft.assumptions)
            })
            .unwrap_or_else(|error| panic!("{error}"));
        if let Ok(expected) = row[6].parse() {
            let is_written = |node: &Node| {
                !std::iter::successors(node.parent(), |above| above.parent())
                    .any(Node::calls_a_tree)
            };
            assert_eq!(
                (
                    tree.outline().main_id().unwrap_or(""),
                    tree.outline().nodes().filter(is_written).count()
                ),
                (row[5], expected)
            );
            Registry::new()
                .stubs(())
                .build(&files[entry].text)
                .unwrap_or_else(|error| panic!("{} by itself: {error}", row[0]));
        }
        let mut lab = Lab::new(draft);
        assert!(tree.outline().nodes().all(|node| lab.drawing().layout().rect(node.id).is_some()));
        lab.act(Command::Play(30));
        for node in tree.outline().nodes().step_by(7) {
            lab.revise(Revision::Edit(Edit::Delete { node: node.id }), None).unwrap();
            lab.revise(Revision::Undo, None).unwrap();
        }
        let saved =
            Draft::from_bytes(&lab.shared_draft().to_bytes().unwrap()).unwrap().project.files;
        assert!(
            saved[0] == files[entry] && saved.iter().all(|file| files.contains(file)),
            "{}",
            row[0]
        );
    }
}

/// The controls and decorators of BehaviorTree.CPP 3.8 and 4.10, and of Nav2.
const STANDARD: &str = "AsyncFallback AsyncSequence BlackboardCheckBool BlackboardCheckDouble BlackboardCheckInt \
    BlackboardCheckString Delay DistanceController Fallback ForceFailure ForceSuccess GoalUpdatedController GoalUpdater \
    IfThenElse Inverter KeepRunningUntilFailure LoopBool LoopDouble LoopInt LoopString NonblockingSequence Parallel \
    ParallelAll PathLongerOnApproach PauseResumeController PersistentSequence PipelineSequence Precondition \
    RateController ReactiveFallback ReactiveSequence RecoveryNode Repeat RetryUntilSuccesful RetryUntilSuccessful \
    RoundRobin RunOnce Sequence SequenceStar SequenceWithMemory SingleTrigger SkipUnlessUpdated SpeedController Switch2 \
    Switch3 Switch4 Switch5 Switch6 Timeout TryCatch WaitValueUpdate WhileDoElse";

/// The folder has a `SOURCES.tsv`, whose first column gives each file, under its project's folder.
#[test]
#[ignore = "needs a folder of whole public projects, in REAL_PROJECTS"]
fn every_file_of_a_real_project_runs_with_all_the_subtrees_that_it_defines() {
    let folder = std::env::var("REAL_PROJECTS").unwrap();
    let sources = std::fs::read_to_string(format!("{folder}/SOURCES.tsv")).unwrap();
    let paths = sources.lines().skip(1).map(|row| row.split('\t').next().unwrap());
    let all = read_files(&folder, paths);
    let project_of = |file: &File| file.path.split('/').next().unwrap().to_owned();
    let (mut opened, mut explained, mut custom) = (0, 0, std::collections::BTreeSet::new());
    for file in all.iter().filter(|file| file.text.contains("<BehaviorTree")) {
        let files = Vec::from_iter(
            all.iter().filter(|other| project_of(other) == project_of(file)).cloned(),
        );
        let entry = files.iter().position(|other| other == file).unwrap();
        let project = Project { files, entry, main: None };
        let outline = Outline::new(&project).unwrap_or_else(|error| panic!("{error}"));
        for missing in outline.nodes().filter(|node| node.role() == Role::MissingSubtree) {
            let start = format!("<BehaviorTree ID=\"{}\">", missing.attribute("ID").unwrap());
            let is_defined = |file: &File| {
                file.text
                    .split_once(&start)
                    .is_some_and(|(_, rest)| !rest.trim_start().starts_with("</"))
            };
            assert!(!project.files.iter().any(is_defined), "{} lacks {start}", file.path);
        }
        let unknown = Vec::from_iter(
            outline.nodes().filter(|node| node.role() == Role::Unknown).map(Node::tag),
        );
        assert!(
            !unknown.iter().any(|tag| STANDARD.split(' ').any(|known| known == *tag)),
            "{unknown:?}"
        );
        custom.extend(unknown.iter().map(|tag| tag.to_string()));
        (opened, explained) = (opened + 1, explained + usize::from(unknown.is_empty()));
        let tree = Registry::new().stubs(()).compile(outline.into(), &Assumptions::default());
        let tree = tree.unwrap_or_else(|error| panic!("{error}"));
        let mut state = tree.start();
        for _ in (0..100).filter(|_| !tree.outline().is_empty()) {
            tree.tick(&mut state, &mut debug::StubLeaves, might_and_random::npc::TICK).unwrap();
        }
    }
    assert!(opened > 0);
    println!(
        "{explained} of {opened} have no unknown control or decorator; the rest have {custom:?}"
    );
}
