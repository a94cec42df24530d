package dev.carom.viewer.internal.panels;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The window's status line and messages.
 *
 * @param figures the measurements, the most wanted first
 * @param notice why the world is not playing as asked, or nothing
 * @param toast how the last request went, or why cells are missing, or nothing
 */
public record Status(
        List<String> figures,
        String notice,
        String toast,
        @Nullable ErrorReport error) {
    /** A failure that left the window open. */
    public record ErrorReport(String heading, String text) {}

    public boolean hasSameMessages(Status other) {
        return notice.equals(other.notice) && toast.equals(other.toast) && Objects.equals(error, other.error);
    }
}
