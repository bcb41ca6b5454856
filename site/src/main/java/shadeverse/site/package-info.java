/**
 * The packer, which runs only during the build. It turns the page's sources and TeaVM's output into one flat folder of
 * content-hashed, precompressed files.
 */
@NullMarked
package shadeverse.site;

import org.jspecify.annotations.NullMarked;
