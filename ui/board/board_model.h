#pragma once

#include "ui/board/scene.h"
#include "ui/document/document.h"

#include <QAbstractTableModel>

namespace lowbit {

/// The board as a 9 by 9 table.
///
/// It shows a scene, which the active mode makes, with a role for each thing that a cell can show.
/// What is set in it goes to the document as a command on the undo stack, and comes back as a
/// scene.
class BoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The fields of a CellLook. Qt::DisplayRole is its digit as text, and Qt::EditRole as a number
    /// that is 0 for none. A set of digits is its mask, and an enumerator its value.
    enum Role : std::uint16_t {
        InkRole = Qt::UserRole,
        FillRole,
        OutlinedRole,
        WrongRole,
        TiedRole,
        DeadEndRole,
        BreakpointRole,
        GuessNumberRole,
        CandidatesRole, ///< Setting it pencils marks in.
        StressedRole,
        DeniedRole,
        StruckRole,
        CornersRole,
        LinkedRole,
        CentredRole,
        ColourRole,           ///< Not valid for none.
        CandidateColoursRole, ///< Holds CandidateColours.
        HeatRole,
        CaptionRole,
    };

    /// What an edit changes.
    enum class Editing : std::uint8_t { Nothing, Clues, Entries };

    explicit BoardModel(Document& document, QObject* parent = nullptr)
        : QAbstractTableModel(parent), document_(&document) {}

    const Scene& scene() const { return scene_; }
    void setScene(Scene scene);
    void setEditing(Editing editing) { editing_ = editing; }

    static Cell cellAt(const QModelIndex& index) { return {index.row(), index.column()}; }
    QModelIndex indexOf(Cell cell) const { return index(cell.row(), cell.column()); }
    /// The look that the index's roles describe.
    static CellLook lookAt(const QModelIndex& index);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 9; }
    int columnCount(const QModelIndex& parent = {}) const override { return rowCount(parent); }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

    // setData, with types.
    bool setDigit(Cell cell, std::optional<Digit> digit);

    /// Changes any number of clues as one step to undo, which `what` names.
    bool setClues(const Grid& clues, const QString& what);

    /// The same for a player's move, of any size.
    bool setGame(const Puzzle& game, const QString& what);

private:
    Document* document_;
    Scene scene_;
    Editing editing_ = Editing::Nothing;
};

} // namespace lowbit
