#pragma once

#include "core/formats/cell_list.h"

#include <QXmlStreamReader>

#include <vector>

namespace lowbit {

/// Reads OpenSudoku and KSudoku files, and any XML or HTML that has puzzles as strings of 81
/// characters, as an element for each row, or as an element for each cell. It takes its input in
/// pieces.
class XmlParser {
public:
    explicit XmlParser(std::vector<Record>& output) : output_(&output) {}

    /// Returns false once reading cannot go on.
    bool add(QStringView text);
    void finish();

private:
    void startElement();
    void endElement();
    void addPuzzlesIn(QStringView text);
    void addCellsOfElement();
    void addCell(const Properties& cell);
    void addKSudoku();
    void add(Record record);
    bool stop(ReadError::Cause cause, const QString& text = {});

    std::vector<Record>* output_;
    QXmlStreamReader xml_;
    struct Element {
        Properties properties; ///< Its attributes, and the texts of its children.
        bool isInBox = false;
        bool isInSolution = false;
        bool hasChildren = false;
        std::size_t cellsBefore = 0;
    };
    std::vector<Element> open_; ///< The outermost first.
    CellList cells_;
    QString text_;    ///< Of the element being read.
    QString variant_; ///< KSudoku's name for the puzzle type, unless that is the classic one.
    std::optional<Record> held_;    ///< KSudoku's moves follow their puzzle.
    std::chrono::seconds played_{}; ///< In the game that is open.
    qsizetype unparsed_ = 0;
    bool stopped_ = false;
};

} // namespace lowbit
