//! Game codes for boards.
