#pragma once

#include <QProxyStyle>

namespace lowbit {

/// Qt's Fusion style, with flat controls in Lowbit's colours in place of Fusion's shaded, raised
/// controls.
///
/// Most of the window's look is in resources/style.qss. Check boxes, radio buttons, drop-down lists
/// and number fields are painted here, because a style sheet would need a picture file for every
/// tick and arrow, in each theme.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override;
};

} // namespace lowbit
