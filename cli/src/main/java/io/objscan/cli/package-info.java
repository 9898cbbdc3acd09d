/** The {@code objscan} command. */
@NullMarked
package io.objscan.cli;

import org.jspecify.annotations.NullMarked;
