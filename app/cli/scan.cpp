#include "core/scan/scan.h"

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/json.h"
#include "ui/wording/board_text.h"
#include "ui/wording/scan_text.h"

namespace lowbit::cli {
namespace {

QJsonObject jsonOf(const Transcript& transcript) {
    const auto line = [](const Grid& grid) { return QString::fromStdString(grid.toLine()); };
    const auto names = [](CellSet cells) {
        QJsonArray list;
        for (const Cell cell : cells)
            list << QString::fromStdString(cell.name());
        return list;
    };
    return {{"clues", line(transcript.position.clues)},
            {"entries", line(transcript.position.entries)},
            {"doubtful", names(transcript.doubtful)},
            {"changed", names(transcript.changed())}};
}

/// The picture's puzzle, or why there is none.
std::variant<Transcript, QString> transcriptOf(const QString& path) {
    const OpenedPhoto opened = openPhoto(path);
    if (const auto* error = std::get_if<PhotoError>(&opened)) {
        if (error->kind == PhotoError::Kind::NoPlugin)
            throw Failure(ScanText::describe(*error));
        return ScanText::describe(*error);
    }
    if (const std::optional<Scan> found = scan(*std::get<std::shared_ptr<const Photo>>(opened)))
        return found->transcript;
    return QString("no puzzle was found in the picture");
}

Status scanPictures(const Arguments& arguments) {
    if (arguments.files().isEmpty())
        throw Failure("scan needs the name of a picture");
    Status status = Status::Success;
    for (const QString& path : arguments.files()) {
        const auto result = transcriptOf(path);
        if (const auto* transcript = std::get_if<Transcript>(&result)) {
            print(arguments.has("json")
                      ? jsonLine(jsonOf(*transcript))
                      : QByteArray::fromStdString(transcript->position.clues.toLine() + '\n'));
            if (!arguments.has("json") && !transcript->doubtful.empty())
                complain(path + ": check " + BoardText::listOf(transcript->doubtful));
        } else {
            print("unreadable\n");
            complain(path + ": " + std::get<QString>(result));
            status = Status::Trouble;
        }
    }
    return status;
}

} // namespace

Command scanCommand() {
    return {.name = "scan",
            .summary = "Print the clues of the puzzle in each photo or screenshot.",
            .options = {jsonOption()},
            .run = scanPictures,
            .operands = "IMAGE...",
            .operandsHelp = "Pictures, such as JPEG or PNG files.",
            .readsPuzzleFiles = false};
}

} // namespace lowbit::cli
