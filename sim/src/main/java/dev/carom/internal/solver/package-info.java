/** The contact solver: sequential impulses with soft constraints, substeps and warm starting. */
@NullMarked
package dev.carom.internal.solver;

import org.jspecify.annotations.NullMarked;
