select private.build_missing_blocks();
