#include "ui/board/board_model.h"

#include "core/game/moves.h"
#include "core/wording/board_text.h"
#include "ui/board/spoken_cell.h"

namespace lowbit {
namespace {

std::optional<Digit> digitOf(int number) {
    return number == 0 ? std::nullopt : std::optional(Digit(number));
}

} // namespace

void BoardModel::setScene(Scene scene) {
    if (scene == scene_)
        return;
    scene_ = std::move(scene);
    emit dataChanged(index(0, 0), index(8, 8));
}

Qt::ItemFlags BoardModel::flags(const QModelIndex& index) const {
    const bool editable =
        index.isValid() && (editing_ == Editing::Clues ||
                            (editing_ == Editing::Entries && !document_->clues()[cellAt(index)]));
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, editable);
}

QVariant BoardModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const CellLook& look = scene_.cells[cellAt(index)];
    // clang-format off
    switch (role) {
    case Qt::DisplayRole:        return look.digit ? BoardText::name(*look.digit) : QVariant();
    case Qt::EditRole:           return look.digit ? look.digit->value() : 0;
    case Qt::AccessibleTextRole: return SpokenCell::of(scene_, cellAt(index));
    case InkRole:                return static_cast<int>(look.ink);
    case FillRole:               return static_cast<int>(look.fill);
    case OutlinedRole:           return look.outlined;
    case WrongRole:              return look.wrong;
    case TiedRole:               return look.tied;
    case DeadEndRole:            return look.deadEnd;
    case BreakpointRole:         return look.breakpoint;
    case GuessNumberRole:        return look.guessNumber;
    case CandidatesRole:         return look.candidates.mask();
    case StressedRole:           return look.stressed.mask();
    case DeniedRole:             return look.denied.mask();
    case StruckRole:             return look.struck.mask();
    case CornersRole:            return look.corners.mask();
    case LinkedRole:             return look.linked.mask();
    case CentredRole:            return look.centred;
    case ColourRole:             return look.colour ? static_cast<int>(*look.colour) : QVariant();
    case CandidateColoursRole:   return QVariant::fromValue(look.candidateColours);
    case HeatRole:               return look.heat;
    case CaptionRole:            return look.caption;
    default:                     return {};
    }
    // clang-format on
}

CellLook BoardModel::lookAt(const QModelIndex& index) {
    const auto digits = [&](Role role) { return DigitSet::fromMask(index.data(role).toUInt()); };
    const QVariant colour = index.data(ColourRole);
    return {.digit = digitOf(index.data(Qt::EditRole).toInt()),
            .ink = static_cast<Ink>(index.data(InkRole).toInt()),
            .fill = static_cast<Fill>(index.data(FillRole).toInt()),
            .outlined = index.data(OutlinedRole).toBool(),
            .wrong = index.data(WrongRole).toBool(),
            .tied = index.data(TiedRole).toBool(),
            .deadEnd = index.data(DeadEndRole).toBool(),
            .guessNumber = index.data(GuessNumberRole).toInt(),
            .candidates = digits(CandidatesRole),
            .stressed = digits(StressedRole),
            .denied = digits(DeniedRole),
            .struck = digits(StruckRole),
            .corners = digits(CornersRole),
            .linked = digits(LinkedRole),
            .centred = index.data(CentredRole).toBool(),
            .colour = colour.isValid() ? std::optional(static_cast<Colour>(colour.toInt()))
                                       : std::nullopt,
            .candidateColours = index.data(CandidateColoursRole).value<CandidateColours>(),
            .heat = index.data(HeatRole).toDouble(),
            .caption = index.data(CaptionRole).toString(),
            .breakpoint = index.data(BreakpointRole).toBool()};
}

bool BoardModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    bool isNumber = true;
    const int number = value.toString().isEmpty() ? 0 : value.toInt(&isNumber);
    if (!flags(index).testFlag(Qt::ItemIsEditable) || !isNumber || number < 0)
        return false;
    const Cell cell = cellAt(index);
    const bool isDigit = role == Qt::EditRole && number <= 9;
    if (editing_ == Editing::Clues)
        return isDigit && setClues(document_->clues().with(cell, digitOf(number)), tr("Typing"));

    Puzzle game = document_->puzzle();
    if (isDigit)
        setEntry(game, cell, digitOf(number));
    else if (role == CandidatesRole && number <= DigitSet::all().mask() &&
             !game.position.entries[cell])
        for (const Digit digit :
             DigitSet::fromMask(static_cast<unsigned>(number) ^ game.position.marks[cell].mask()))
            toggleCentreMark(game, {cell}, digit);
    else
        return false;
    return setGame(game, tr("Move"));
}

bool BoardModel::setDigit(Cell cell, std::optional<Digit> digit) {
    return setData(indexOf(cell), digit ? digit->value() : 0);
}

bool BoardModel::setClues(const Grid& clues, const QString& what) {
    if (editing_ != Editing::Clues)
        return false;
    Position position = document_->position();
    for (const Cell cell : allCells)
        position.setClue(cell, clues[cell]);
    document_->edit(position, what);
    return true;
}

bool BoardModel::setGame(const Puzzle& game, const QString& what) {
    if (editing_ == Editing::Entries)
        document_->play(game, what);
    return editing_ == Editing::Entries;
}

} // namespace lowbit
