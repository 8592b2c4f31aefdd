#pragma once

namespace kifolio::db {

/// Makes SQLite's file locks, which belong to the process, belong to descriptors of their own. Otherwise they would go
/// whenever any code here closed the file, as a file dialog does to tell its type, and another program could then
/// delete the log of an open library. It must come before the first connection; later calls do nothing.
void useLastingLocks();

} // namespace kifolio::db
