/** All that some runtime, such as Android, may lack, each behind a fallback. */
@NullMarked
package io.objscan.internal.platform;

import org.jspecify.annotations.NullMarked;
