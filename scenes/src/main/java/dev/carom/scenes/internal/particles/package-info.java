/** The formats of particle files, read and written. No part of the API: use {@code dev.carom.scenes.ParticleFile}. */
@NullMarked
package dev.carom.scenes.internal.particles;

import org.jspecify.annotations.NullMarked;
