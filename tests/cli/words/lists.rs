//! Lists as people keep them.

use serde_json::json;

use super::Table;

#[track_caller]
fn assert_alike(clean: &str, others: &[&[u8]]) {
    let answer = |list: &[u8]| Table::new(list, "").pick("next", "remaining mean worst guess");
    let expected = answer(clean.as_bytes());
    assert_eq!(expected[0], json!(clean.lines().count()));
    for list in others {
        assert_eq!(answer(list), expected, "{}", String::from_utf8_lossy(list));
    }
}

#[test]
fn a_list_is_read_however_it_was_saved() {
    let utf16 = "\u{feff}cloud\r\nlemon\r\nmelon\r\nraise\r\nstone".encode_utf16();
    assert_alike(
        "cloud\nlemon\nmelon\nraise\nstone\n",
        &[
            b"\xef\xbb\xbfCLOUD\r\nLemon\r\n\r\n melon \r\nraise\r\nstone\r\nlemon",
            &Vec::from_iter(utf16.flat_map(u16::to_le_bytes)),
            b"cloud\rlemon\rmelon\rraise\rstone",
            b"My list of answers\n# from 2022\n\ncloud\nlemon\nmelon\nraise\nstone",
            b"Answers:\n=====\ncloud\n'\nlemon\nmelon\nraise\nstone",
            b"word\ncloud\nlemon\nmelon\nraise\nstone",
            b"words\ncloud\nlemon\nmelon\nraise\nstone",
            b"cloud, lemon, melon, raise, stone",
            b",word\n0,cloud\n1,lemon\n2,melon\n3,raise\n4,stone",
            b"date;answer\n1 May;cloud\n2 May;lemon\n3 May;melon\n4 May;raise\n5 May;stone",
            b"sep=;\nword;source\ncloud;Times\nlemon;Guardian\nmelon;Guardian\nraise;Observer\nstone;Observer",
            br#"[{"word": "cloud"}, {"word": "lemon"}, {"word": "melon"}, {"word": "raise"}, {"word": "stone", "note": "last"}]"#,
            b"1. cloud\n2. lemon\n3. melon\n4. raise\n5. stone",
            br#"["cloud", "lemon", "melon", "raise", "stone"]"#,
            br#"{"words": ["cloud", "lemon", "melon", "raise", "stone"]}"#,
            b"['cloud', 'lemon',\n 'melon', 'raise', 'stone']",
        ],
    );
}

#[test]
fn weights_are_read_however_they_were_saved() {
    assert_alike(
        "cloud 1\nlemon 2\nmelon 3\nraise 4\nstone 10\n",
        &[
            b"cloud\nlemon,2\nmelon\t3\nraise: 4\nstone=10",
            b"cloud;0,05\nlemon;0,1\nmelon;0,15\nraise;0,2\nstone;0,5",
            b"cloud 5%\nlemon 10%\nmelon 15%\nraise 20%\nstone 50%",
            b"cloud 1/2%\nlemon 1%\nmelon 3/2%\nraise 0.02\nstone 5%",
            b"cloud 1/1,000,000\nlemon 2e-6\nmelon 3e-6\nraise 4e-6\nstone 1e-5",
            b"cloud 1e-7\nlemon 2e-7\nmelon 3e-7\nraise 4e-7\nstone 1e-6",
            b"cloud 1/3\nlemon 2/3\nmelon 1\nraise 4/3\nstone 10/3",
            b"count,word\n1,cloud\n2,lemon\n3,melon\n4,raise\n10,stone",
            br#"{"cloud": 1, "lemon": 2, "melon": 3, "raise": 4, "stone": 10}"#,
            br#"[["cloud", 1], ["lemon", 2], ["melon", 3], ["raise", 4], ["stone", 10]]"#,
        ],
    );
}

#[test]
fn a_bad_line_is_named() {
    for (list, cause) in [
        (
            "cloud\nlemon\nmelons\nraise",
            "line 3: \"melons\" has 6 letters",
        ),
        ("cloud\nlemon\n\nme?on\nraise", "line 4"),
        ("word,count\ncloud,1\n#NAME?,2\nraise,3", "line 3"),
        (
            "[\n\"cloud\",\n\"lemon\",\n\"mel\"\n]",
            "line 4: \"mel\" has 3 letters",
        ),
        ("[\"cats\",\n\"dogs\",\n\"dog\"]", "line 3"),
        ("cloud 1\nlemon -2", "line 2: the weight -2 is below 0"),
        ("cloud 1\nlemon 2\ncloud 3", "line 3: it repeats line 1"),
        (
            "{\"cloud\": 1,\n\"lemon\": 2,\n\"cloud\": 3}",
            "line 3: it repeats line 1",
        ),
        ("cloud 1\nlemon 1,000", "line 2: the comma in 1,000"),
        ("cloud 1\nlemon 1/1,000", "line 2: the comma in 1/1,000"),
        (
            "guess\nstone\nlemon",
            "line 1: \"guess\" could be a heading",
        ),
        ("1 cloud\n2 lemon", "could be a weight or a row's number"),
        ("cloud;1,5\nlemon;3.000", "line 2: 3.000 has a point"),
        ("cloud,1\nlemon,3\nTotal,4", "line 3: it could be the sum"),
        (
            "word,count\ncloud,1\nlemon,",
            "line 3: its weight is missing",
        ),
        ("\n\n", "the list is empty"),
    ] {
        Table::new(list, "").run("next", "").refused(cause);
    }
}

#[test]
fn a_list_is_refused_at_the_entry_past_its_limit() {
    let lines = "cloud\n".repeat((1 << 18) + 1) + "me?on";
    (Table::new(&lines, "").run("next", "")).refused("line 262145: it is past the limit of 262144");
}

#[test]
fn no_entry_is_taken_for_a_heading_and_no_weight_is_lost() {
    assert_alike(
        "about\nbatch\ncloud\nguess\nlemon\nmelon\n",
        &[
            b"about, guess, melon\ncloud, batch, lemon\n",
            b"from the times\nabout, guess, melon\ncloud, batch, lemon\n",
            b"my words\nabout guess melon\ncloud batch lemon\n",
            b"batch, about\nlemon\nmelon\ncloud\nguess\n",
            b"number,word\n1,about\n2,batch\n3,cloud\n4,guess\n5,lemon\n6,melon\n",
            br#"const words = ["about","batch","cloud","guess","lemon","melon"];"#,
            b"words = [\n 'about', 'batch', 'cloud',\n 'guess', 'lemon', 'melon',\n]\n",
        ],
    );
    assert_alike(
        "lemon 1.5\nguess 5\ncount 200\n",
        &[
            b"guess,5\nlemon,1.5\ncount,200\n",
            b"count 200\nlemon 1.5\nguess 5\n",
            b"guess,count\nguess,5\nlemon,1.5\ncount,200\n",
            b"word,p\nguess,5\nlemon,1,5\ncount,200\n",
            b"word,frequency_rank,Word count\nguess,2,5\nlemon,3,1.5\ncount,1,200\n",
            b"word,count,weight\nguess,2,5\nlemon,3,1.5\ncount,1,200\n",
            b"word,letter_count,frequency\nguess,5,5\nlemon,5,1.5\ncount,5,200\n",
            br#"[{"word":"guess","p":5},{"word":"lemon","p":1.5},{"word":"count","p":200}]"#,
        ],
    );
}

#[test]
fn what_is_unclear_is_refused_and_not_dropped() {
    let folder = tempfile::tempdir().unwrap();
    for (game, list, cause) in [
        (
            "words",
            "batch, catch, hatc\nlemon, melon, cloud\n",
            "line 1",
        ),
        (
            "words",
            r#"[{"word":"batch","weight":1},]"#,
            "not valid JSON: trailing comma",
        ),
        (
            "words",
            r#"[{"word":"batch","weight":"n/a"},{"word":"catch","weight":2}]"#,
            "is no weight",
        ),
        ("words", "word;weight\nbatch;1;5\ncatch;2\n", "3 cells"),
        ("words", "batch 1/0\ncatch 1\n", "line 1"),
        (
            "words",
            "word,score\nbatch,1\ncatch,900\n",
            "could be weights",
        ),
        (
            "words",
            "word,count\nbatch,1,200\ncatch,900\n",
            "decimals or thousands",
        ),
        ("words", "word,count\nbatch,1,2,3\ncatch,900\n", "4 cells"),
        ("words", "catch 1\nbatch 1e-2147483648\n", "line 2"),
        ("words", "batch 1e-20\ncatch 2e-20\n", "too small"),
        ("mastermind", "1127 1234 2345\n1111 2222 3333\n", "line 1"),
        (
            "mastermind",
            "1123 1234\n5566 6543\n",
            "need not be a weight",
        ),
        (
            "number",
            "1,000\n2,000\n3,50\n",
            "line 1: 1,000 could be one",
        ),
        (
            "number",
            "950\n1,500\n2,300\n",
            "line 2: 1,500 could be one",
        ),
        ("number", "1,250,500\n2,125,750\n", "could be one number"),
        ("number", "950, 1,500, 2,300\n", "could be one number"),
        ("words", "lemn, cloud\nmatch, melon\n", "line 1"),
        ("words", "lemn clod\nmatch melon\n", "line 1"),
        ("words", "lemn, cloud\nmatch\nmelon\n", "line 1"),
        (
            "words",
            "word,freq_rank\nbatch,1\ncatch,2\n",
            "could be weights",
        ),
        (
            "words",
            "word vowel_count\nbatch 1\nlemon 2\n",
            "could be weights",
        ),
        (
            "words",
            "term,logFreq\nbatch,1\ncatch,2\n",
            "could be weights",
        ),
        (
            "words",
            "word,count,prior\nbatch,1,2\ncatch,2,1\n",
            "could be weights",
        ),
    ] {
        let path = folder.path().join("list");
        std::fs::write(&path, list).unwrap();
        crate::support::oddsmith(&format!("{game} solve --secrets {path:?}")).refused(cause);
    }
}

#[test]
fn commas_that_mark_no_thousands_part_numbers() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (list, total) in [
        ("100,200,300", 5),
        ("1,500\n2,30\n", 560),
        ("secret,weight\n1,500\n2,300\n", 1100),
    ] {
        std::fs::write(&file, list).unwrap();
        let solve = format!("number solve --secrets {:?} --format json", file.path());
        assert_eq!(crate::support::oddsmith(&solve).json()["total"], total);
    }
}
