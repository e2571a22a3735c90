//! Mastermind strategy trees and optimality certificates: formats, replay and checker.
