/**
 * What a host remembers: its data folder, and the tables in SQLite or PostgreSQL. The same SQL runs on both.
 * docs/storage.md describes them.
 */
@NullMarked
package shadeverse.host.store;

import org.jspecify.annotations.NullMarked;
