/** An OpenGL viewer on LWJGL. {@link io.objscan.examples.Renderer} is the part to learn from. */
@NullMarked
package io.objscan.examples;

import org.jspecify.annotations.NullMarked;
