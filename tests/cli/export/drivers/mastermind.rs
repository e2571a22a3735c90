//! For each line of feedbacks, prints the next code and its pegs.

fn main() {
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let feedback = line.split_whitespace().map(|word| word.parse().unwrap());
        let Some(code) = table::next(&feedback.collect::<Vec<u8>>()) else {
            println!("-1");
            continue;
        };
        let pegs = table::pegs(code).map(|peg| format!(" {peg}"));
        println!("{code}{}", pegs.concat());
    }
}
