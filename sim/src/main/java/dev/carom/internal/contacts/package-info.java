/** The narrow phase for lasting contacts, and the cache of their impulses. */
@NullMarked
package dev.carom.internal.contacts;

import org.jspecify.annotations.NullMarked;
