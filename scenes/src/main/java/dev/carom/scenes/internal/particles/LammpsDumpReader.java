package dev.carom.scenes.internal.particles;

import dev.carom.Edge;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Reads a frame of a LAMMPS text dump: items that each start with a line "ITEM: ...", of which ATOMS is the last. */
final class LammpsDumpReader {
    private static final String ITEM = "ITEM:";

    private LammpsDumpReader() {}

    static boolean isItem(String text) {
        return text.regionMatches(true, 0, ITEM, 0, ITEM.length());
    }

    static ParticleFrame read(LineReader lines) throws IOException {
        int count = -1;
        int boxLine = -1;
        double[] spans = new double[4];
        // A letter for each side: periodic, fixed, or shrink-wrapped (s and m).
        String letters = "";
        List<String> words = nextItem(lines);
        for (; words.isEmpty() || !words.get(0).equalsIgnoreCase("atoms"); words = nextItem(lines)) {
            String item = String.join(" ", words).toLowerCase(Locale.ROOT);
            if (item.equals("number of atoms")) count = lines.count(lines.require("the number of atoms"));
            if (!item.startsWith("box bounds")) continue;
            boxLine = lines.number();
            letters = LineReader.words(item).stream()
                    .filter(word -> word.matches("[pfsm]{2}"))
                    .collect(Collectors.joining());
            readSpans(lines, item, spans);
        }
        if (count < 0) throw lines.error("ITEM: NUMBER OF ATOMS must come before the atoms; add it");
        if (boxLine < 0) throw lines.error("ITEM: BOX BOUNDS must come before the atoms; add it");
        if (count == 0 || LammpsDumpWriter.marksTrajectory(lines.current())) lines.requireLineEnds();
        ColumnHeader header = new ColumnHeader(words.subList(1, words.size())).checked(lines.number());
        ParticleFrame frame = RowParser.readCounted(lines, count, header, /* exact= */ true);
        unscale(frame, header, Quantity.X, spans[0], spans[1]);
        unscale(frame, header, Quantity.Y, spans[2], spans[3]);
        if (letters.length() < 4) frame.assume("bounds", "the edges were taken to be periodic");
        List<Edge> edges = (letters.length() < 4 ? "pppp" : letters)
                .chars()
                .mapToObj(letter -> letter == 'p' ? Edge.PERIODIC : letter == 'f' ? Edge.WALL : Edge.OPEN)
                .toList();
        if (!letters.startsWith("ssss")) frame.setBounds(spans, edges, boxLine);
        header.noteUnread(frame);
        return frame;
    }

    /** The words after the next "ITEM:". */
    private static List<String> nextItem(LineReader lines) throws IOException {
        String text = "";
        while (!isItem(text)) text = lines.require("ITEM: ATOMS");
        return LineReader.words(text.substring(ITEM.length()));
    }

    private static void readSpans(LineReader lines, String item, double[] spans) throws IOException {
        if (item.contains(" abc")) throw lines.error(ParticleFrame.TILTED);
        int width = item.contains(" xy") ? 3 : 2;
        for (int axis = 0; axis < 2; axis++) {
            double[] span = lines.numbers(lines.require("the box"), width, "a line of the box");
            if (width == 3 && span[2] != 0) throw lines.error(ParticleFrame.TILTED);
            System.arraycopy(span, 0, spans, 2 * axis, 2);
        }
    }

    /** The columns xs and xsu run from 0 to 1 across the box. */
    private static void unscale(ParticleFrame frame, ColumnHeader header, Quantity axis, double low, double high) {
        if (!header.name(axis).matches("(?i).su?")) return;
        frame.setAll(axis, row -> low + frame.get(axis, row) * (high - low));
    }
}
