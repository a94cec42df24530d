/** What a broadphase strategy implements, and what the engine hands it. */
@NullMarked
package dev.carom.broadphase;

import org.jspecify.annotations.NullMarked;
