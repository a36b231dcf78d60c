//! `native SOLVER` solves batches from its standard input until that ends. Each comes as its
//! length in bytes, a little-endian `u32`, and then its grids. The answer to each is the
//! milliseconds it took, as a little-endian `f64`, and then the solutions.

mod solvers;

use std::error::Error;
use std::io::{Read, Write, stdin, stdout};
use std::time::Instant;

fn main() -> Result<(), Box<dyn Error>> {
    let solver = std::env::args().nth(1).ok_or("name a solver")?.parse()?;
    let mut length = [0; 4];
    while stdin().read_exact(&mut length).is_ok() {
        let mut batch = vec![0; u32::from_le_bytes(length) as usize];
        stdin().read_exact(&mut batch)?;

        let start = Instant::now();
        solvers::solve_batch(solver, &mut batch);
        let milliseconds = start.elapsed().as_secs_f64() * 1000.0;

        stdout().write_all(&milliseconds.to_le_bytes())?;
        stdout().write_all(&batch)?;
    }
    Ok(stdout().flush()?)
}
