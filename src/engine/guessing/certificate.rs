//! The file of `--certificate`.

use std::path::Path;

use oddsmith_proof::{Certificate, Position, Ruleset, Tree};
use oddsmith_search::{Monitor, SearchError, Solver};

use crate::engine::error::{Error, Result};
use crate::engine::files::{check_place, write_whole};

/// Where a certificate will go. Make it before the search, so that a refusal costs no work.
pub struct CertificateFile<'a>(&'a Path);

impl<'a> CertificateFile<'a> {
    pub fn new(path: &'a Path, position: &Position) -> Result<Self> {
        check_place(path)?;
        if !Certificate::fits(position) {
            return Err(Error::invalid(format!(
                "--certificate: the secrets times the codes pass the limit of {}; \
                 `oddsmith mastermind prove` has no such limit",
                Certificate::MAX_BYTES / 2
            )));
        }
        Ok(CertificateFile(path))
    }

    /// Writes the certificate, and returns false if the search was stopped before it had one.
    pub fn write<R: Ruleset>(
        &self,
        tree: &Tree,
        solver: &Solver<R>,
        monitor: &dyn Monitor,
    ) -> Result<bool> {
        match tree.proved.then(|| solver.certify(tree, monitor)) {
            None | Some(Err(SearchError::Stopped)) => Ok(false),
            Some(certificate) => {
                let bytes = certificate.map_err(Error::invalid)?.to_bytes();
                write_whole(self.0, |file| file.write_all(&bytes)).map(|()| true)
            }
        }
    }
}
