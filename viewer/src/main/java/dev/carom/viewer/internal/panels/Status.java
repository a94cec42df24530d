package dev.carom.viewer.internal.panels;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The words that the window has for the user.
 *
 * @param figures the measurements, the most wanted first
 * @param notice why the world is not playing as asked, or nothing
 * @param remark how the last request went, or why cells are missing, or nothing
 */
public record Status(
        List<String> figures,
        String notice,
        String remark,
        @Nullable Mistake mistake) {
    /** Something that went wrong and left the window open. */
    public record Mistake(String heading, String words) {}

    public boolean hasSameWords(Status other) {
        return notice.equals(other.notice) && remark.equals(other.remark) && Objects.equals(mistake, other.mistake);
    }
}
