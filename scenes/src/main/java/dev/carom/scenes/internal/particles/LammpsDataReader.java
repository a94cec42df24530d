package dev.carom.scenes.internal.particles;

import dev.carom.Edge;
import dev.carom.internal.util.NumberText;
import dev.carom.scenes.internal.text.Quotes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads a LAMMPS data file of atom_style sphere: a title, lines of numbers with keywords, then named sections. */
final class LammpsDataReader {
    private static final ColumnHeader SPHERE = ColumnHeader.of("id type diameter density x y z");
    private static final ColumnHeader SPHERE_WITH_IMAGES = ColumnHeader.of("id type diameter density x y z ix iy iz");
    private static final ColumnHeader VELOCITY = ColumnHeader.of("id vx vy vz wx wy wz");
    private static final int UNSTATED = -1;
    private static final int MAX_LISTED_SECTIONS = 20;

    private final LineReader lines;
    private final double[] spans = {Double.NaN, Double.NaN, Double.NaN, Double.NaN};
    private final List<String> skippedSections = new ArrayList<>();
    private int count = UNSTATED;
    private int boxLine;
    private int unlabelledLine = UNSTATED;
    private @Nullable ParticleRows atoms;
    private @Nullable ParticleRows velocities;

    LammpsDataReader(LineReader lines) {
        this.lines = lines;
    }

    ParticleFrame read() throws IOException {
        for (String text = lines.nextData(); text != null; text = lines.nextData()) {
            List<String> words = LineReader.words(text.replace("#", " # "));
            if (words.isEmpty()) continue;
            if (Character.isLetter(text.charAt(0))) readSection(String.join(" ", words), text);
            else if (atoms == null && skippedSections.isEmpty()) readKeyword(words, text);
        }
        ParticleRows rows = atoms;
        if (rows == null) throw lines.truncated("with no section named Atoms");
        if (Arrays.stream(spans).anyMatch(Double::isNaN)) {
            throw new BadFileException("there is no box; add lines such as 0 10 xlo xhi and 0 10 ylo yhi");
        }
        if (unlabelledLine != UNSTATED && skippedSections.contains("Masses")) {
            throw new BadFileException(
                    unlabelledLine,
                    "spheres have no section Masses, so these atoms may be of another style;"
                            + " if they are spheres, write Atoms # sphere");
        }
        rows.sortById();
        if (velocities != null) copyVelocities(rows, velocities);
        setSphereMasses(rows);
        ParticleFrame frame = new ParticleFrame(rows);
        frame.setBounds(spans, Edge.PERIODIC, boxLine);
        frame.notes.add(FileNote.assumed("bounds", "took the edges to be periodic, as LAMMPS does unless told"));
        frame.notes.add(FileNote.assumed("mass", "took each mass to be the density times the volume of a sphere"));
        if (!skippedSections.isEmpty())
            frame.notes.add(FileNote.of("left out " + Quotes.brief(String.join(", ", skippedSections))));
        return frame;
    }

    private void readKeyword(List<String> words, String text) {
        String last = words.get(words.size() - 1).toLowerCase(Locale.ROOT);
        if (words.size() == 2 && last.equals("atoms")) count = lines.count(words.get(0));
        if (last.equals("xhi") || last.equals("yhi")) {
            double[] span = lines.numbers(text, 2, "the start of a line of the box");
            System.arraycopy(span, 0, spans, last.equals("xhi") ? 0 : 2, 2);
            boxLine = lines.number();
        }
        if (last.equals("yz") && lines.numbers(text, 1, "the tilt")[0] != 0) throw lines.error(ParticleFrame.TILTED);
    }

    private void readSection(String name, String text) throws IOException {
        // Whatever comes before the count is the title.
        if (count == UNSTATED) return;
        if (name.equalsIgnoreCase("Atoms")) {
            String style = text.substring(text.indexOf('#') + 1).strip();
            if (!text.contains("#")) unlabelledLine = lines.number();
            else if (!style.toLowerCase(Locale.ROOT).startsWith("sphere")) throw otherStyle(Quotes.quote(style));
            atoms = readRows(atomColumns());
        } else if (name.equalsIgnoreCase("Velocities")) {
            velocities = readRows(VELOCITY);
        } else if (skippedSections.size() < MAX_LISTED_SECTIONS) {
            skippedSections.add(name);
        }
    }

    private ColumnHeader atomColumns() throws IOException {
        int width = lines.peek().size();
        if (count == 0 || width == 0 || width == SPHERE.width()) return SPHERE;
        if (width == SPHERE_WITH_IMAGES.width()) return SPHERE_WITH_IMAGES;
        throw otherStyle("one with " + width + " columns");
    }

    private BadFileException otherStyle(String found) {
        return lines.error("the atom style must be sphere (id type diameter density x y z), but is " + found
                + "; write a dump of these atoms instead");
    }

    private ParticleRows readRows(ColumnHeader header) throws IOException {
        ParticleRows rows = RowParser.readCounted(lines, count, header, /* exact= */ true);
        List<String> next = lines.peek();
        if (next.isEmpty() || Character.isLetter(next.get(0).charAt(0))) return rows;
        throw lines.error("the file says that it has " + NumberText.count(count, "atom")
                + ", but this section has more rows; mend the count");
    }

    private static void copyVelocities(ParticleRows atoms, ParticleRows velocities) {
        velocities.sortById();
        for (int row = 0; row < velocities.count(); row++) {
            if (velocities.get(Quantity.ID, row) != atoms.get(Quantity.ID, row)) {
                throw new BadFileException(
                        velocities.line(row), "the ids under Velocities must be those under Atoms; mend them");
            }
        }
        for (Quantity quantity : List.of(Quantity.VX, Quantity.VY, Quantity.VZ, Quantity.SPIN)) {
            atoms.setAll(quantity, row -> velocities.get(quantity, row));
        }
    }

    /** LAMMPS does so in two dimensions too. */
    private static void setSphereMasses(ParticleRows rows) {
        rows.setAll(Quantity.MASS, row -> {
            double radius = rows.get(Quantity.DIAMETER, row) / 2;
            return 4 * Math.PI / 3 * radius * radius * radius * rows.get(Quantity.DENSITY, row);
        });
        rows.drop(Quantity.DENSITY);
    }
}
