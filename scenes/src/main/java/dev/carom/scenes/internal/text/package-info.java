/** What scene files and particle files share: encodings, colours, and quotes in messages. No part of the API. */
@NullMarked
package dev.carom.scenes.internal.text;

import org.jspecify.annotations.NullMarked;
