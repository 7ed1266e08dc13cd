#include "core/formats/board_header.h"

#include "core/formats/other_boards.h"
#include "core/formats/sdk_reader.h"
#include "core/formats/variants.h"
#include "core/formats/written_cells.h"

#include <algorithm>

namespace lowbit {
namespace {

constexpr int sdkVersion = 2;

using BoardSettings = QMap<QString, QString>;

std::variant<Board, ReadError> boardOf(const BoardSettings& settings, int size, LineNumber line) {
    const QString name = settings.value("rules");
    const std::optional<Rules> rules = rulesNamed(name);
    if (!rules && !name.isEmpty())
        return ReadError{ReadError::Cause::NotClassic, line, 0, name};
    Board::Regions regions;
    const QString letters = settings.value("regions").remove(u' ');
    for (const QChar letter : letters)
        regions.push_back(static_cast<std::uint8_t>(std::min(
            static_cast<unsigned>(letter.unicode() - u'a'), static_cast<unsigned>(largestSize))));
    const std::optional<Board> board = rules == Rules::Jigsaw ? Board::jigsaw(regions)
                                       : rules                ? Board::of(size, *rules)
                                                              : std::nullopt;
    const std::optional<Symbols> symbols =
        BoardHints::forChoice(settings.value("symbols", "digits")).symbols;
    if (!board || board->size() != size || !symbols)
        return ReadError{ReadError::Cause::BadBoard, line};
    return board->withSymbols(*symbols);
}

/// Reads the rows below the header, and adds their roles to `reading`. Returns the first fault.
std::optional<ReadError> readRowsBelow(Lines& lines, int size, Reading& reading,
                                       WrittenCells& cells) {
    const LineNumber first = lines.first().number() + std::ssize(reading.roles);
    std::optional<ReadError> error;
    int rows = 0;
    for (const TextLine* line = nullptr;
         (line = rows < size ? lines.at(reading.roles.size())
                             : lines.ifArrived(reading.roles.size()));) {
        const QStringView text = line->trimmed();
        if (rows < size && isComment(text)) {
            reading.take(1, LineRole::Comment);
            continue;
        }
        const std::vector<Split> splits = splitsOf(*line);
        const auto row = std::ranges::find(splits, size, &Split::size);
        if (splits.empty() || text.startsWith(u'[') || isComment(text) ||
            (rows >= size && row == splits.end()))
            break;
        if (row != splits.end())
            cells.insert(cells.end(), row->cells.begin(), row->cells.end());
        else if (!error)
            error = {
                ReadError::Cause::CellsInRow, line->number(), splits.back().size(), {}, {}, size};
        reading.take(1, LineRole::Row);
        ++rows;
    }
    if (!error && rows != size)
        error = {ReadError::Cause::RowsInGrid, first, rows, {}, {}, size};
    return error;
}

} // namespace

QByteArray boardHeader(const Board& board) {
    if (board.isClassic())
        return {};
    QString text = "rules=" + keywordOf(board.rules()) + '\n';
    if (board.rules() == Rules::Jigsaw) {
        text += "regions=";
        for (const Cell cell : board.cells()) {
            text += QChar(u'A' + board.boxOf(cell).position());
            if (cell.column() + 1 == board.size())
                text += cell == board.cells().back() ? '\n' : ' ';
        }
    }
    if (board.size() > 9)
        text += "symbols=" + keywordOf(board.symbols()) + '\n';
    return (text + keywordOfSize(board.size()) + QString(" v%1\n").arg(sdkVersion)).toUtf8();
}

bool isUnknownBoardSetting(const QString& line) {
    const QString text = line.trimmed().toLower();
    return isSetting(text) &&
           !QStringList{"rules", "regions", "symbols"}.contains(text.section(u'=', 0, 0).trimmed());
}

Reading readBoardHeader(Lines& lines) {
    constexpr std::size_t mostLines = 20;
    static const QRegularExpression start(R"(^((rules|regions|symbols) *=|(\d\d?)x\3 v(\d+)$))",
                                          QRegularExpression::CaseInsensitiveOption);
    const QStringView first = lines.first().trimmed();
    if (!(first.contains(u'=') || first.contains(u" v")) || !first.toString().contains(start))
        return {};
    Reading reading;
    BoardSettings settings;
    QRegularExpressionMatch sizeLine;
    while (!sizeLine.hasMatch()) {
        const TextLine* line = lines.at(reading.roles.size());
        if (line == nullptr || reading.roles.size() == mostLines)
            return {};
        const QString text = line->trimmed().toString().toLower();
        if (isSetting(text))
            settings[text.section(u'=', 0, 0).trimmed()] = text.section(u'=', 1).trimmed();
        else if (sizeLine = start.match(text); !sizeLine.hasMatch() && !isComment(text))
            return {};
        reading.take(1, isComment(text) ? LineRole::Comment : LineRole::Section);
    }

    const LineNumber number = lines.first().number();
    const int size = sizeLine.captured(3).toInt();
    const std::variant<Board, ReadError> described = boardOf(settings, size, number);
    WrittenCells cells;
    std::optional<ReadError> error = readRowsBelow(lines, size, reading, cells);
    const Board* board = std::get_if<Board>(&described);
    if (sizeLine.captured(4).toInt() != sdkVersion)
        error = {ReadError::Cause::NewerVersion, number};
    else if (board == nullptr)
        error = std::get<ReadError>(described);
    SizedGrid grid = error ? SizedGrid{Record::unreadable(*error, Layout::Sdk)}
                           : gridOn(*board, cells, Layout::Sdk, {.symbols = board->symbols()});
    grid.statesRules = true;
    grid.lines = {number, number + std::ssize(reading.roles) - 1};
    for (Part& part : grid.parts)
        part.lines = grid.lines;
    reading.results.emplace_back(std::move(grid));
    reading.isCertain = true;
    return reading;
}

} // namespace lowbit
