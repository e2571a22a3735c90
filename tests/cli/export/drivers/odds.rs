//! For each line of two patterns and a figure, prints the reply and that figure in hexadecimal.

trait Hex {
    fn hex(self) -> String;
}

impl Hex for u64 {
    fn hex(self) -> String {
        format!("{self:x}")
    }
}

impl<const N: usize> Hex for [u8; N] {
    fn hex(self) -> String {
        let digits = self.map(|digit| format!("{digit:02x}")).concat();
        format!("{:0>1}", digits.trim_start_matches('0'))
    }
}

fn main() {
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let asked: Vec<u32> = line.split(' ').map(|word| word.parse().unwrap()).collect();
        let reply = table::reply(asked[0]).map_or(-1, i64::from);
        match table::odds(asked[0], asked[1], asked[2] as usize) {
            Some((top, bottom)) => println!("{reply} {}/{}", top.hex(), bottom.hex()),
            None => println!("{reply} none"),
        }
    }
}
