/** What prop recipes are written with: simple forms, painted elevations, and models that are built once and placed often. */
@NullMarked
package shadeverse.art.props.model;

import org.jspecify.annotations.NullMarked;
