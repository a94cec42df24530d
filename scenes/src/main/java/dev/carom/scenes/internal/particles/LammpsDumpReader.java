package dev.carom.scenes.internal.particles;

import dev.carom.Edge;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** Reads a frame of a LAMMPS text dump: items that each start with a line "ITEM: ...", of which ATOMS is the last. */
final class LammpsDumpReader {
    private static final String ITEM = "ITEM:";
    private static final int UNSTATED = -1;

    private final LineReader lines;
    private final double[] spans = new double[4];

    /** A letter for each side: periodic, fixed, or shrink-wrapped (s and m). */
    private String boundaries = "pppp";

    private int count = UNSTATED;
    private int boxLine = UNSTATED;
    private boolean edgesStated;

    LammpsDumpReader(LineReader lines) {
        this.lines = lines;
    }

    static boolean isItem(String text) {
        return text.regionMatches(true, 0, ITEM, 0, ITEM.length());
    }

    ParticleFrame read() throws IOException {
        while (true) {
            String text = lines.require("ITEM: ATOMS");
            if (!isItem(text)) continue;
            List<String> words = LineReader.words(text.substring(ITEM.length()));
            String item = String.join(" ", words).toLowerCase(Locale.ROOT);
            if (item.equals("number of atoms")) count = lines.count(lines.require("the number of atoms"));
            if (item.startsWith("box bounds")) readBox(LineReader.words(item));
            if (item.equals("atoms") || item.startsWith("atoms ")) return readAtoms(words.subList(1, words.size()));
        }
    }

    private void readBox(List<String> words) throws IOException {
        boxLine = lines.number();
        if (words.contains("abc")) throw lines.error(ParticleFrame.TILTED);
        List<String> flags =
                words.stream().filter(word -> word.matches("[pfsm]{2}")).toList();
        edgesStated = flags.size() >= 2;
        if (edgesStated) boundaries = flags.get(0) + flags.get(1);
        int width = words.contains("xy") ? 3 : 2;
        for (int axis = 0; axis < 2; axis++) {
            double[] span = lines.numbers(lines.require("the box"), width, "a line of the box");
            if (width == 3 && span[2] != 0) throw lines.error(ParticleFrame.TILTED);
            System.arraycopy(span, 0, spans, 2 * axis, 2);
        }
    }

    private ParticleFrame readAtoms(List<String> names) throws IOException {
        if (count == UNSTATED) throw lines.error("ITEM: NUMBER OF ATOMS must come before the atoms; add it");
        if (boxLine == UNSTATED) throw lines.error("ITEM: BOX BOUNDS must come before the atoms; add it");
        if (count == 0 || LammpsDumpWriter.marksTrajectory(lines.current())) lines.requireLineEnds();
        ColumnHeader header = new ColumnHeader(names).checked(lines.number());
        ParticleFrame frame = new ParticleFrame(RowParser.readCounted(lines, count, header, /* exact= */ true));
        unscale(frame.rows, header, Quantity.X, spans[0], spans[1]);
        unscale(frame.rows, header, Quantity.Y, spans[2], spans[3]);
        List<Edge> edges = boundaries
                .chars()
                .mapToObj(letter -> letter == 'p' ? Edge.PERIODIC : letter == 'f' ? Edge.WALL : Edge.OPEN)
                .toList();
        if (!boundaries.equals("ssss")) frame.setBounds(spans, edges, boxLine);
        if (!edgesStated) frame.notes.add(FileNote.assumed("bounds", "the edges were taken to be periodic"));
        header.ignored().ifPresent(frame.notes::add);
        return frame;
    }

    /** The columns xs and xsu run from 0 to 1 across the box. */
    private static void unscale(ParticleRows rows, ColumnHeader header, Quantity axis, double low, double high) {
        if (!header.name(axis).matches("(?i).su?")) return;
        rows.setAll(axis, row -> low + rows.get(axis, row) * (high - low));
    }
}
