kifolio_library(db
    SOURCES bookmark.cpp cached_files.cpp catalog.cpp change.cpp change_log.cpp change_target.cpp comments.cpp
            digest_blocks.cpp duplicate_scan.cpp export.cpp file_cache.cpp file_extent.cpp file_target.cpp
            game_blob.cpp game_list.cpp name_index.cpp position_tally.cpp tally_facts.cpp
            game_rows.cpp header_chunk.cpp import.cpp importer.cpp index_writer.cpp inheritance.cpp library.cpp
            listing.cpp name_table.cpp position_lookup.cpp problems.cpp read_back.cpp row_updater.cpp save.cpp
            schema.cpp search.cpp segment_builder.cpp segment_reader.cpp source_bytes.cpp sqlite.cpp upkeep.cpp book_build.cpp
            verify.cpp write_lock.cpp writer.cpp
            checksum.cpp compaction.cpp lasting_locks.cpp name_lookup.cpp rescue.cpp
    USES kifolio_openings kifolio_slice kifolio_edit
    PRIVATE SQLite::SQLite3 PkgConfig::xxhash PkgConfig::zstd)
# A checksum hashes some thirty short texts a game.
target_compile_definitions(kifolio_db PRIVATE XXH_INLINE_ALL)

kifolio_library(progress SOURCES progress.cpp USES kifolio_db kifolio_drills)
