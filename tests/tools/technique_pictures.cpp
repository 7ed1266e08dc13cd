// Usage: technique_pictures FOLDER TECHNIQUE...
// Draws an example of each technique for the manual, from generated puzzles, and prints its
// caption.

#include "core/generate/generator.h"
#include "core/generate/rare_puzzles.h"
#include "core/logic/logic.h"
#include "core/wording/deduction_text.h"
#include "ui/board/board_painter.h"
#include "ui/play/hint_scene.h"
#include "ui/theme/fonts.h"

#include <QDir>
#include <QGuiApplication>
#include <QTextStream>

#include <map>

using namespace lowbit;

namespace {

struct Sample {
    Position position;
    Deduction step;
    /// Whether the step is the easiest in its position. If it is not, a simpler technique probably
    /// finds the same result.
    bool isEasiest = true;

    /// Returns a score that is lower for a clearer example. A picture with few marks and few arrows
    /// is easiest to read, but a nearly full grid teaches nothing.
    int clutter() const {
        const int blanks = position.digits().blanks().size();
        const int ideal = rowOf(step.technique).isSingle() ? 54 : 26;
        // A rating near 1.2 is preferred. Filling the last cell of a unit, rated 1.0, is too simple
        // an example.
        const int ratingGap = std::abs(step.rating.tenths - 12);
        return std::abs(blanks - ideal) + 2 * ratingGap + (isEasiest ? 0 : 100) +
               static_cast<int>(step.length() + step.eliminations.list().size() / 3);
    }
};

std::map<QString, Sample> clearestSamples() {
    std::map<QString, Sample> clearest;
    const auto consider = [&](const Sample& specimen) {
        const QString name = QString::fromUtf8(keywordOf(specimen.step.technique));
        Sample& best = clearest.try_emplace(name, specimen).first->second;
        if (specimen.clutter() < best.clutter())
            best = specimen;
    };
    std::vector<Grid> puzzles;
    for (Generator generator({.seed = 1}); puzzles.size() < 2000;)
        puzzles.push_back(generator.next().value());
    for (const RarePuzzle& rare : rarePuzzles)
        puzzles.push_back(Grid::fromLine(rare.line).value());
    for (const Grid& puzzle : puzzles) {
        Position position{puzzle};
        for (const Deduction& step : pathFrom(Candidates(position, true)).steps) {
            consider({position, step});
            // pathFrom() always takes the easiest deduction. Some techniques never appear there,
            // because an easier technique always applies too. Look for them among all the
            // deductions of this position.
            if (step.technique == Technique::Skyscraper)
                for (const Deduction& other : allDeductions(Candidates(position, true)))
                    consider({position, other, false});
            apply(step, position);
        }
    }
    return clearest;
}

QImage pictureOf(const Sample& specimen) {
    constexpr int cell = 96;
    constexpr int margin = 40;
    const Theme& theme = Theme::light();
    QImage image(margin + 9 * cell + 8, margin + 9 * cell + 8, QImage::Format_RGB32);
    image.fill(theme.paper);
    QPainter painter(&image);
    QFont font = pixelFont(painter.font(), 22);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
    painter.setPen(theme.muted);
    for (int line = 0; line < 9; ++line) {
        const QString number = QString::number(line + 1);
        painter.drawText(QRect(margin + line * cell, 0, cell, margin), Qt::AlignCenter, number);
        painter.drawText(QRect(0, margin + line * cell, margin, cell), Qt::AlignCenter, number);
    }
    BoardPainter(painter, QRect(margin, margin, 9 * cell, 9 * cell), Board(), theme)
        .paint(deductionScene(specimen.position, specimen.step));
    return image;
}

} // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    const std::map<QString, Sample> specimens = clearestSamples();
    for (const QString& name : arguments.mid(2)) {
        const auto found = specimens.find(name);
        if (found == specimens.end() ||
            !pictureOf(found->second).save(QDir(arguments[1]).filePath(name + ".png")))
            qFatal("Could not draw %s", qPrintable(name));
        QTextStream(stdout) << name << ": " << DeductionText::explain(found->second.step, Board())
                            << '\n';
    }
}
