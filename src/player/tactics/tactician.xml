<root BTCPP_format="4" main_tree_to_execute="Tactician">
  <BehaviorTree ID="Tactician">
    <Fallback>
      <Sequence name="Finish a squad">
        <PickMove by="finishChance"/>
        <CheckTarget of="finishChance" atLeast="0.75"/>
        <!-- While many enemies stand, a harmless straggler is not worth a turn. -->
        <Fallback name="Worth a turn">
          <CheckTarget of="relativeStrength" atLeast="0.5"/>
          <Inverter>
            <CheckArmy of="units" side="enemy" atLeast="8"/>
          </Inverter>
        </Fallback>
      </Sequence>
      <PickMove by="damage"/>
    </Fallback>
  </BehaviorTree>
</root>
